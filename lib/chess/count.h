/* Counting the lines of play from a playable position. */
#ifndef TABIYA_CHESS_COUNT_H
#define TABIYA_CHESS_COUNT_H

#include "base/cpu.h"
#include "chess/position.h"

/* With at most CHESS_MAX_MOVES moves at each ply, a count to this depth cannot wrap. */
enum { CHESS_COUNT_MAX_DEPTH = 7 };

CPU_DECLARE(uint64_t, chess_count, (const struct chess_position *pos, int depth));

/* The number of ways to play exactly `depth` plies, from 1 to CHESS_COUNT_MAX_DEPTH. */
static inline uint64_t chess_count(const struct chess_position *pos, int depth)
{
    return CPU_PICK(chess_count)(pos, depth);
}

#endif
