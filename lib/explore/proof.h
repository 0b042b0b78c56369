/*
 * Proofs. A node's facts only ever grow and its mate only gets shorter, and each change reaches all
 * its ancestors before the call returns. As in endgame tables, endless play is a draw and the
 * fifty-move rule is left out.
 */
#ifndef TABIYA_EXPLORE_PROOF_H
#define TABIYA_EXPLORE_PROOF_H

#include "explore/graph.h"

void proof_note_edge(struct graph *graph, graph_id from, graph_id to);

/* Closes the node if the graph's oracle knows it. */
void proof_consult_tables(struct graph *graph, graph_id id);

/*
 * Proves what no finite line can: that a side can stay safe for ever, by perpetual check or in a
 * fortress. It looks at what is fully expanded below `origin`, up to the `most` nearest nodes, so
 * it is for now and then.
 */
void proof_find_endless_draws(struct graph *graph, graph_id origin, size_t most);

#endif
