/* The three-move openings of the American Checker Federation, from which match games start. */
#ifndef TABIYA_CHECKERS_OPENINGS_H
#define TABIYA_CHECKERS_OPENINGS_H

#include "checkers/position.h"

enum { CHECKERS_OPENINGS = 174, CHECKERS_OPENING_PLIES = 3 };

/* Each deck holds those before it: 144 for the board, 156 with mail play, and then the lost ones.
 */
enum checkers_deck { CHECKERS_CROSSBOARD, CHECKERS_MAIL, CHECKERS_BARRED };

struct checkers_opening {
    int number; /* the federation's, from 1 */
    enum checkers_deck deck;
    game_move moves[CHECKERS_OPENING_PLIES];
    struct checkers_position pos; /* after them */
};

/* Fills `out` with the openings of a deck in the order of their numbers, and returns how many. */
int checkers_list_openings(enum checkers_deck deck, struct checkers_opening out[CHECKERS_OPENINGS]);

#endif
