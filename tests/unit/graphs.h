/* Graphs for the unit tests. Each call fails the test if it cannot do its job. */
#ifndef TABIYA_TESTS_GRAPHS_H
#define TABIYA_TESTS_GRAPHS_H

#include "explore/expedition.h"

/* Two kings behind a wall of pawns: 1,152 positions, and no way out. */
#define WALLED "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - -"

struct graph new_graph(void);

void set_out(struct expedition *expedition, struct graph *graph, const char *fen,
             struct expedition_plan plan);
struct expedition_step take_step(struct expedition *expedition);

/* Takes up to `steps` and stores the work. Returns the root. */
graph_id explore(struct graph *graph, const char *fen, struct expedition_plan plan, int steps);

struct chess_position position_at(const struct graph *graph, graph_id id);

/* None if the position is not in the graph. */
graph_id node_after(struct graph *graph, const char *fen, const char *moves);

#endif
