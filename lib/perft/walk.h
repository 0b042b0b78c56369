/* One thread's way through a tree. For count.c. */
#ifndef TABIYA_PERFT_WALK_H
#define TABIYA_PERFT_WALK_H

#include "perft/count.h"

enum perft_halt { PERFT_GOING, PERFT_TOO_MANY, PERFT_TOO_LATE };

/* What the threads of one count share. Once `halt` is set, their results mean nothing. */
struct perft_walk {
    const struct perft_counter *counter;
    const struct perft_table *table; /* null if this count does without */
    atomic_int halt;
};

/* The sum, unless it does not fit: that halts the walk. */
uint64_t perft_walk_add(struct perft_walk *walk, uint64_t a, uint64_t b);

uint64_t perft_walk_count(struct perft_walk *walk, const struct game_position *pos, int depth);

/* Adds to `tally`. `depth` is at least 1. */
void perft_walk_tally(struct perft_walk *walk, const struct game_position *pos, int depth,
                      struct perft_tally *tally);

#endif
