/*
 * Double steps that end beside an enemy pawn. What follows one is in no table, as it may allow en
 * passant, so the solver takes each for a way out and weighs it by the last round's entries. Each
 * uses up a pawn at home, so as many rounds as there are pawns make everything exact.
 */
#ifndef TABIYA_ENDGAME_CHESS_PASSING_H
#define TABIYA_ENDGAME_CHESS_PASSING_H

#include "endgame/chess_rows.h"
#include "endgame/tables.h"

/* Starts zeroed. */
struct chess_passing {
    struct chess_double_step *steps;
    size_t count;
};

/* 1 unless both sides have pawns. */
int chess_passing_rounds(const struct chess_ending *ending);

/* Before a round. In the first, the work's entries are not read. */
MUST_USE enum status chess_passing_weigh(struct chess_passing *passing,
                                         const struct chess_work *work,
                                         const struct endgame_tables *smaller, int jobs,
                                         struct error *err);

/* After the pages have been started. */
void chess_passing_offer(const struct chess_passing *passing, struct chess_work *work);

void chess_passing_release(struct chess_passing *passing);

#endif
