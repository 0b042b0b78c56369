/* A stored graph behind the engine interface. It answers at once, and never explores. */
#ifndef TABIYA_EXPLORE_ENGINE_H
#define TABIYA_EXPLORE_ENGINE_H

#include "engine/engine.h"

#define GRAPH_ENGINE_PREFIX "graph:"
#define GRAPH_ENGINE_NAME "Tabiya graph"

/*
 * The command is one word, `graph:FILE`. A move without an edge is given the estimate of the
 * position after it, and a position that is not in the graph is STATUS_INVALID. When a writer saves
 * the file anew, the next answer is from that.
 */
MUST_USE engine_opener engine_open_graph;

#endif
