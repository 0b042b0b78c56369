/*
 * A coverage lane. Its queue holds the nearest nodes below an origin that still have untried moves.
 * They take turns at one move each, and the next depth has to wait until all are done. Evaluation
 * chooses a node's move, but never the node.
 */
#ifndef TABIYA_EXPLORE_COVERAGE_H
#define TABIYA_EXPLORE_COVERAGE_H

#include "explore/graph.h"

enum { COVERAGE_PLAN = 6 };

struct coverage_turn {
    graph_id node;
    /* Its next moves, to spare ranking them at every turn. Forgetting them changes nothing. */
    uint16_t plan[COVERAGE_PLAN];
};

/* Starts zeroed but for the origin. */
struct coverage {
    struct graph_queue queue;
    struct coverage_turn *ring;
    size_t first;
    size_t room;
    bool past_mates; /* go on in nodes whose mate may not be the shortest */
    bool spent;      /* nothing is left to try */
};

void coverage_release(struct coverage *lane);

/* Fill the queue from, and copy it to, `queue.length` nodes in their order. */
MUST_USE bool coverage_restore(struct coverage *lane, const graph_id *nodes);
void coverage_copy(const struct coverage *lane, graph_id *nodes);

/* Makes one new edge, for which the graph needs room. STATUS_END once the lane is spent. */
MUST_USE enum status coverage_step(struct graph *graph, struct coverage *lane, graph_id *edge,
                                   struct error *err);

#endif
