/* The legal moves of a position, in an order that does not depend on the generator. */
#ifndef TABIYA_CLI_LEGAL_H
#define TABIYA_CLI_LEGAL_H

#include "game/game.h"

struct legal_move {
    game_move move;
    int order;
    char name[GAME_MOVE_SIZE + 1]; /* for machines */
};

/* Sorts by `order`, if that is not null, and then by name. Returns how many there are. */
int legal_list(const struct game_rules *rules, const struct game_position *pos,
               int (*order)(game_move move), struct legal_move listed[GAME_MAX_MOVES]);

#endif
