/* The endgame tables of chess, as a graph's oracle. */
#ifndef TABIYA_EXPLORE_TABLES_H
#define TABIYA_EXPLORE_TABLES_H

#include "endgame/tables.h"
#include "explore/graph.h"

/* `tables` may be null, and must outlive the oracle. */
struct graph_oracle graph_oracle_of(const struct endgame_tables *tables);

#endif
