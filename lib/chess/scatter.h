/* Random positions. The same seed gives the same ones on every machine. */
#ifndef TABIYA_CHESS_SCATTER_H
#define TABIYA_CHESS_SCATTER_H

#include "base/random.h"
#include "chess/material.h"

/*
 * Scatters the material, the first side's as White's, so that no king is in check and `turn` has a
 * move. False if no such position turns up, as when there are more pieces than squares.
 */
MUST_USE bool chess_scatter(struct chess_position *pos, const struct chess_material *material,
                            enum color turn, struct random *random);

/* Plays random moves from the start, and stops with `turn` to move in a game that is not over. */
void chess_wander(struct chess_position *pos, enum color turn, struct random *random);

#endif
