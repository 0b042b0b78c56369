/*
 * What a position is worth by itself, by the built-in engine's evaluation. Every answer depends on
 * the position alone: not on its clocks, nor on what was asked before.
 */
#ifndef TABIYA_EXPLORE_APPRAISE_H
#define TABIYA_EXPLORE_APPRAISE_H

#include "chess/position.h"

/* Above any evaluation: a mate has been seen, but the graph has yet to prove it. */
enum { APPRAISAL_MOST = 15000 };

struct appraiser;

/* NULL if there is no memory. */
struct appraiser *appraiser_new(void);
void appraiser_free(struct appraiser *self);

/*
 * Work on a position is quicker after one like it. Callers that take turns keep their last
 * positions apart by giving numbers of their own.
 */
void appraiser_use_desk(struct appraiser *self, uint64_t number);

/* The static evaluation after each move, in centipawns for the side that makes it. */
void appraise_moves(struct appraiser *self, const struct chess_position *pos,
                    const chess_move *moves, int count, int *values);

/* The evaluation once the captures at hand are played out, for the side to move. */
int appraise(struct appraiser *self, const struct chess_position *pos);

/* The same for the position after a move. It is quicker if `pos` is the last that was asked of. */
int appraise_after(struct appraiser *self, const struct chess_position *pos, chess_move move);

/* A number that changes when the evaluation does. It is never 0. */
uint64_t appraiser_signature(struct appraiser *self);

#endif
