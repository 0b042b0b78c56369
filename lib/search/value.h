/* Scores as the search holds them: centipawns, and beyond those, wins by their distance. */
#ifndef TABIYA_SEARCH_VALUE_H
#define TABIYA_SEARCH_VALUE_H

#include <stdlib.h>

#include "game/analysis.h"

enum {
    SEARCH_MOST_PLIES = ANALYSIS_LONGEST_LINE,
    VALUE_PROVEN = 30000, /* the slowest win */
    VALUE_WIN = 32000,    /* less one for each ply from the root to the end */
    VALUE_INFINITE = 32001,
    VALUE_NONE = 32002,
};

ALWAYS_INLINE bool value_is_proven(int value)
{
    return abs(value) >= VALUE_PROVEN;
}

ALWAYS_INLINE int value_of_outcome(enum game_outcome outcome, int plies)
{
    const int win = plies < VALUE_WIN - VALUE_PROVEN ? VALUE_WIN - plies : VALUE_PROVEN;
    return outcome == GAME_WON ? win : outcome == GAME_LOST ? -win : 0;
}

/* The same result, were its end `plies` further away. */
ALWAYS_INLINE int value_put_off(int value, int plies)
{
    if (!value_is_proven(value))
        return value;
    return value_of_outcome(value > 0 ? GAME_WON : GAME_LOST, VALUE_WIN - abs(value) + plies);
}

static inline struct score value_as_score(int value)
{
    if (!value_is_proven(value))
        return score_centipawns(value);
    const int moves = (VALUE_WIN - abs(value) + 1) / 2;
    return (struct score){ SCORE_MATE, value > 0 ? moves : -moves };
}

ALWAYS_INLINE int value_min(int a, int b)
{
    return a < b ? a : b;
}

ALWAYS_INLINE int value_max(int a, int b)
{
    return a > b ? a : b;
}

ALWAYS_INLINE int value_within(int value, int least, int most)
{
    return value_min(value_max(value, least), most);
}

#endif
