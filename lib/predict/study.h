/* Describing a position and its moves to the model. It is told nothing of what came next. */
#ifndef TABIYA_PREDICT_STUDY_H
#define TABIYA_PREDICT_STUDY_H

#include "chess/search_node.h"
#include "predict/sample.h"

enum { PREDICT_RECALLED = 8, PREDICT_DEEPEST = 12 };

/* A position with the moves that are known to have led to it. */
struct predict_past {
    struct chess_position pos;
    int count;
    struct chess_position before[PREDICT_RECALLED]; /* the latest first */
    chess_move moves[PREDICT_RECALLED];
};

static inline void predict_past_start(struct predict_past *past, const struct chess_position *pos)
{
    past->pos = *pos;
    past->count = 0;
}

void predict_past_play(struct predict_past *past, chess_move move);

/* Room for the work and its result. It needs no setting up. */
struct predict_study {
    struct chess_node nodes[PREDICT_DEEPEST];
    struct predict_board board;
    chess_move legal[CHESS_MAX_MOVES];
    struct predict_move moves[CHESS_MAX_MOVES];
    /* The position and its past, turned so that White moves; the moves are in the same order. */
    struct predict_past seen;
    chess_move turned[CHESS_MAX_MOVES];
};

void predict_study(struct predict_study *study, const struct predict_past *past);

/* Its parts, each of which fills its own facts. */
CPU_DECLARE(void, predict_note_board, (struct predict_study * study));
CPU_DECLARE(void, predict_note_scores, (struct predict_study * study));
CPU_DECLARE(void, predict_note_past, (struct predict_study * study));

#endif
