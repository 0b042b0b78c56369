/* A walker: it makes one move at a time, wherever least has been tried. */
#ifndef TABIYA_EXPLORE_WALKER_H
#define TABIYA_EXPLORE_WALKER_H

#include "explore/graph.h"

enum { WALKER_MOST_PLIES = 10000 };

enum walker_profile { PROFILE_EXPLORER, PROFILE_GUIDED, PROFILE_STRONG, PROFILE_PRINCIPAL };

static inline enum walker_profile walker_profile_of(const struct graph_walker *walker)
{
    return (enum walker_profile)(walker->number % 4);
}

/* What speaks against a move. */
struct walker_objections {
    bool on_this_walk;
    uint32_t own_traversals;
    uint32_t traversals;
    uint32_t target_visits;
};

static inline uint64_t walker_penalty(struct walker_objections against)
{
    return against.on_this_walk * UINT64_C(1000000000) +
           against.own_traversals * UINT64_C(1000000) + against.traversals * UINT64_C(10000) +
           against.target_visits * UINT64_C(10);
}

void walker_start(struct graph *graph, struct graph_walker *walker, graph_id root, uint64_t seed,
                  uint64_t number);

/* Returns the edge that it took. It must not have retired, and the graph needs room for one node.
 */
graph_id walker_step(struct graph *graph, struct graph_walker *walker);

bool walker_has_retired(const struct graph *graph, const struct graph_walker *walker);

#endif
