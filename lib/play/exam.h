/* What a line of an EPD test suite asks for, and whether an engine's answer is that. */
#ifndef TABIYA_PLAY_EXAM_H
#define TABIYA_PLAY_EXAM_H

#include "game/analysis.h"

enum { EXAM_MOST_MOVES = 256 };

struct exam_moves {
    int count;
    game_move moves[EXAM_MOST_MOVES];
    int points[EXAM_MOST_MOVES];
};

/* Starts zeroed, but for the rules and the position, which it borrows. */
struct exam {
    const struct game_rules *rules;
    const struct game_position *pos;
    struct exam_moves best;    /* bm */
    struct exam_moves avoided; /* am */
    struct exam_moves graded;  /* c0 as in the Strategic Test Suite: "f5=10, Be5+=2" */
    int mate;                  /* dm: a mate in at most so many moves; 0 if none is asked for */
};

/* Takes in one operation, without its quotes. Those that ask nothing are passed over. */
MUST_USE enum status exam_add(struct exam *exam, struct text name, struct text operands,
                              struct error *err);

static inline bool exam_asks_anything(const struct exam *exam)
{
    return exam->best.count + exam->avoided.count + exam->graded.count + exam->mate > 0;
}

struct exam_mark {
    bool solved;
    int points;
    int most_points; /* 0 if no move is graded */
};

struct exam_mark exam_mark(const struct exam *exam, const struct analysis *answer);

#endif
