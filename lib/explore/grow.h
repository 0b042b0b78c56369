/* Adding positions and moves to a graph that is all in memory, and in which room is reserved. */
#ifndef TABIYA_EXPLORE_GROW_H
#define TABIYA_EXPLORE_GROW_H

#include "explore/graph.h"

/* What the rules and the evaluation say of a position. Making one needs no graph. */
struct graph_sketch {
    struct graph_key key;
    int16_t estimate;
    uint16_t moves;
    uint8_t facts;
};

struct graph_sketch graph_sketch_of(const struct chess_position *pos, int estimate);

/* Each gives the node or the edge, which is made if need be. */
graph_id graph_add_sketch(struct graph *graph, const struct graph_sketch *sketch);
graph_id graph_add_position(struct graph *graph, const struct chess_position *pos);
graph_id graph_add_edge(struct graph *graph, graph_id from, uint16_t code, graph_id to);

/* `pos` is the position of `from`. */
graph_id graph_add_move(struct graph *graph, graph_id from, const struct chess_position *pos,
                        chess_move move);

static inline void graph_count_visit(uint32_t *visits)
{
    *visits += *visits < UINT32_MAX;
}

/* Counts a visit to the edge and to its target, which is `depth` plies from where the way began. */
void graph_traverse(struct graph *graph, graph_id edge, uint64_t depth);

/*
 * Makes the estimates unless this evaluation has made them, so that old and new nodes are weighed
 * alike. Nothing else in a graph depends on it. Returns whether another evaluation's were replaced.
 */
bool graph_renew_estimates(struct graph *graph);

#endif
