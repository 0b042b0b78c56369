/*
 * The work from one root: the Dovetail schedule of its walkers, and Hybrid's coverage beside it.
 * What a step does depends only on what the graph stores, so a run may be split anywhere.
 */
#ifndef TABIYA_EXPLORE_EXPEDITION_H
#define TABIYA_EXPLORE_EXPEDITION_H

#include "explore/coverage.h"

enum expedition_mode { MODE_HYBRID, MODE_DOVETAIL };

struct expedition_plan {
    enum expedition_mode mode;
    bool seeded; /* otherwise the root keeps the seed that it has, at first 0 */
    uint64_t seed;
    bool exact; /* a mate solves the root only once it is known to be the shortest */
    const chess_move *focus;
    int focus_length;
};

/* Starts zeroed. A graph has one under way at a time. */
struct expedition {
    struct graph *graph;
    struct expedition_plan plan;
    graph_id origin;
    size_t place; /* among the graph's roots */
    struct graph_root root;
    struct graph_walker *walkers;
    size_t walker_room;
    struct coverage lanes[LANES];
    bool is_exact;
};

/* What a step did. */
struct expedition_step {
    enum { STEP_WALK, STEP_COVERAGE, STEP_FOCUS } kind;
    uint64_t walker;
    graph_id edge; /* none if the step found that there is nothing left to do */
};

/* Takes up the work on `pos`, or starts it. Release it whether this works or not. */
MUST_USE enum status expedition_open(struct expedition *self, struct graph *graph,
                                     const struct chess_position *pos, struct expedition_plan plan,
                                     struct error *err);
void expedition_release(struct expedition *self);

bool expedition_is_over(const struct expedition *self);

/* For one that is not over. After a failure the graph is still whole. */
MUST_USE enum status expedition_step(struct expedition *self, struct expedition_step *step,
                                     struct error *err);

/* Puts the walkers and the queues back in the graph, and backs its values up. */
MUST_USE enum status expedition_store(struct expedition *self, struct error *err);

#endif
