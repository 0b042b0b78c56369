/* Lichess's rules for how bad a move is. All scores here are from the mover's side. */
#ifndef TABIYA_ANNOTATE_JUDGE_H
#define TABIYA_ANNOTATE_JUDGE_H

#include "game/score.h"
#include "pgn/tree.h"

/* What a move gave away. */
enum judge_loss { LOSS_OF_CHANCES, LOSS_ALLOWS_MATE, LOSS_MISSES_MATE };

struct judge_ruling {
    enum pgn_judgement judgement;
    enum judge_loss loss;
};

/* PGN_UNJUDGED if the move is good enough, or if either score is missing. */
struct judge_ruling judge_move(struct score before, struct score after);

/* Centipawns held within 1000 either way, which is also what any mate counts as. */
int judge_capped(struct score score);

/* From 0 to 100. */
double judge_win_percent(struct score score);

/* The glyph that marks a judgement. */
int judge_glyph(enum pgn_judgement judgement);

#endif
