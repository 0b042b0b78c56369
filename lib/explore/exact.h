/* Whether a proved mate is the shortest: it is once every quicker one has been excluded. */
#ifndef TABIYA_EXPLORE_EXACT_H
#define TABIYA_EXPLORE_EXACT_H

#include "explore/graph.h"

/* What earlier questions have found out. Starts zeroed, and holds until the graph next changes. */
struct exactness {
    struct exactness_note *notes;
    size_t room;
    size_t count;
    int64_t effort;
};

void exactness_release(struct exactness *memory);

/* `pos` is the node's. False too for a node without a mate, and where it would take long to tell.
 */
bool exactness_holds(struct exactness *memory, struct graph *graph, graph_id id,
                     const struct chess_position *pos);

#endif
