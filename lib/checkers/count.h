/* Counting the lines of play from a checkers position. */
#ifndef TABIYA_CHECKERS_COUNT_H
#define TABIYA_CHECKERS_COUNT_H

#include "base/cpu.h"
#include "checkers/board.h"

/* With at most CHECKERS_MAX_MOVES moves at each ply, a count to this depth cannot wrap. */
enum { CHECKERS_COUNT_MAX_DEPTH = 8 };

/* The number of ways to play exactly `depth` plies, from 1 to CHECKERS_COUNT_MAX_DEPTH. */
CPU_DECLARE(uint64_t, checkers_count, (const struct checkers_board *board, int depth));

#endif
