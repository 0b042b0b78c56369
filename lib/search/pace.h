/* How long to think. */
#ifndef TABIYA_SEARCH_PACE_H
#define TABIYA_SEARCH_PACE_H

#include "game/analysis.h"

/* Times are those of clock_ns. */
struct search_pace {
    int64_t started;
    int64_t deadline; /* 0 for none */
    int64_t usual_ns; /* what an ordinary move may take of the clock; 0 without one */
    bool in_game;     /* somebody waits for the move */
};

/* What the depths so far say about how hard the choice is. */
struct search_doubt {
    int steady_depths; /* in a row with the same best move */
    int best_percent;  /* of the nodes, spent on that move */
    int fall;          /* of the score since two depths ago */
};

struct search_pace search_pace_of(struct analysis_limit limit);

/* Whether another depth is worth starting. */
bool search_pace_allows(const struct search_pace *pace, struct search_doubt doubt);

#endif
