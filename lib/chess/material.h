/* The material on the board: its worth, the phase it implies, and patterns such as "KRP*vKR". */
#ifndef TABIYA_CHESS_MATERIAL_H
#define TABIYA_CHESS_MATERIAL_H

#include "base/error.h"
#include "chess/position.h"

/* Counting 1, 3, 3, 5 and 9. */
int chess_material_points(const struct chess_position *pos, enum color color);

enum chess_phase { CHESS_OPENING, CHESS_MIDDLEGAME, CHESS_ENDGAME };

/* By Lichess's rules, for this position alone. In a game, a phase once reached is never left. */
enum chess_phase chess_phase_of(const struct chess_position *pos);
const char *chess_phase_name(enum chess_phase phase);

/* How many of each piece the first side and the second may have. Each has one king. */
struct chess_material {
    int least[COLORS][PIECES];
    int most[COLORS][PIECES];
};

/*
 * The two sides' letters, as in "KRPvKR", "KRPKR" or "RP v R". After a letter, '*' allows any
 * number of that piece, '+' one or more, and '?' one or none.
 */
MUST_USE enum status chess_material_parse(struct chess_material *material, struct text text,
                                          struct error *err);

/* With `first` as the colour of the pattern's first side. */
bool chess_material_fits(const struct chess_material *material, const struct chess_position *pos,
                         enum color first);

#endif
