/* One answer of a subject, held against our own count. */
#ifndef TABIYA_PERFT_COMPARE_H
#define TABIYA_PERFT_COMPARE_H

#include "perft/subject.h"

enum perft_fault {
    PERFT_NO_FAULT,
    PERFT_WRONG_MOVES,    /* its list has missing, extra or repeated moves */
    PERFT_WRONG_BRANCHES, /* the moves are right, but not the counts under them */
    PERFT_WRONG_SUM,      /* those are right too, but not the total */
    PERFT_WRONG_TOTAL,    /* it lists no moves, and the total is wrong */
    PERFT_WRONG_ENDING,   /* it counts a finished game as a node; only a bisection tells */
    PERFT_FAILED,         /* it crashed or made no sense */
    PERFT_HUNG,
};

struct perft_move_list {
    int count;
    game_move items[GAME_MAX_MOVES];
};

struct perft_difference {
    enum perft_fault fault;
    uint64_t expected;
    uint64_t got;
    struct perft_move_list missing;
    struct perft_move_list repeated;
    struct perft_move_list suspects; /* the moves under which the fault may lie */
    struct perft_move_list endings;  /* those of them that end the game, yet may have counted 1 */
    char extra[1024];                /* in the subject's spelling, each followed by a space */
    struct error failure;            /* for PERFT_FAILED and PERFT_HUNG */
};

/* Whether the answer lists each legal move once and nothing else, or lists nothing at all. */
bool perft_list_is_sound(const struct perft_answer *answer, const struct game_rules *rules,
                         const struct game_position *pos);

/* Fails only if we cannot count, or the subject cannot be run or does not play the position. */
MUST_USE enum status perft_compare(struct perft_subject *subject,
                                   const struct perft_counter *counter,
                                   const struct perft_line *line, int depth,
                                   struct perft_difference *difference, struct error *err);

#endif
