/* Understanding what another program prints for a count, in the many spellings there are. */
#ifndef TABIYA_PERFT_ANSWER_H
#define TABIYA_PERFT_ANSWER_H

#include "game/game.h"

enum { PERFT_MOST_ANSWER_MOVES = GAME_MAX_MOVES };

struct perft_answer_move {
    game_move move; /* GAME_NO_MOVE if it cannot be played */
    uint64_t nodes;
    char name[GAME_MOVE_SIZE]; /* as the program spelled it */
};

struct perft_answer {
    int move_count; /* 0 also from a program that gives only totals */
    struct perft_answer_move moves[PERFT_MOST_ANSWER_MOVES];
    uint64_t total;
};

enum perft_heard {
    PERFT_HEARD_NOTHING,
    PERFT_HEARD_MOVE,
    PERFT_HEARD_TOTAL,
    PERFT_HEARD_INFO,     /* nodes on an "info" line: progress, or the total if no other comes */
    PERFT_HEARD_SEARCH,   /* the program took the command for a search */
    PERFT_HEARD_TOO_MUCH, /* more moves than there is room for */
};

/* Adds to `answer` what one line says about a count from `pos` to `depth`. */
enum perft_heard perft_hear(struct perft_answer *answer, const struct game_rules *rules,
                            const struct game_position *pos, int depth, struct text line);

/* The sum of the moves' counts, or the largest number if it does not fit. */
uint64_t perft_answer_sum(const struct perft_answer *answer);

#endif
