/* Counting the lines of play from a position of any game. */
#ifndef TABIYA_PERFT_COUNT_H
#define TABIYA_PERFT_COUNT_H

#include "perft/table.h"

enum { PERFT_MAX_DEPTH = 64, PERFT_PROGRESS_WHOLE = 1 << 20 };

/* How to count. Zero is the default for all but `rules`. Counts may share one at the same time. */
struct perft_counter {
    const struct game_rules *rules;
    int jobs;
    const struct perft_table *table; /* may be null */
    bool no_bulk;                    /* generate and play every move, the last ply's too */
    int64_t deadline;                /* a time of clock_ms */

    /*
     * Told of each finished part, one call at a time: its nodes, and its share of the count out of
     * PERFT_PROGRESS_WHOLE.
     */
    void (*advance)(void *context, uint64_t share, uint64_t nodes);
    void *context;
};

/* The count under each legal move, in the order of the generator. */
struct perft_division {
    int move_count;
    game_move moves[GAME_MAX_MOVES];
    uint64_t nodes[GAME_MAX_MOVES];
    uint64_t total;
};

/* The lines of one depth, and how many of them end in each of the game's kinds of move. */
struct perft_tally {
    uint64_t nodes;
    uint64_t totals[GAME_MOST_STATISTICS];
};

/*
 * `depth` is at most PERFT_MAX_DEPTH, and only for perft_count may it be 0. Each gives
 * STATUS_INVALID when the deadline passes or a count does not fit in 64 bits.
 */
MUST_USE enum status perft_count(const struct perft_counter *counter,
                                 const struct game_position *pos, int depth, uint64_t *nodes,
                                 struct error *err);
MUST_USE enum status perft_divide(const struct perft_counter *counter,
                                  const struct game_position *pos, int depth,
                                  struct perft_division *division, struct error *err);
MUST_USE enum status perft_tally(const struct perft_counter *counter,
                                 const struct game_position *pos, int depth,
                                 struct perft_tally *tally, struct error *err);

#endif
