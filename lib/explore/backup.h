/*
 * Backing values up. A node is worth its best move, or its own estimate if that is better and it
 * still has untried moves. A value loses a centipawn towards zero with each ply, so going round a
 * cycle keeps none alive: there is just one solution, and in it repetition is worth a draw. Nothing
 * steers by the values, so they are brought up to date only when they are wanted.
 */
#ifndef TABIYA_EXPLORE_BACKUP_H
#define TABIYA_EXPLORE_BACKUP_H

#include "explore/graph.h"

/* The value of any proved mate; `plies` tells them apart. */
enum { BACKUP_MATE = 16000 };

/* Of a node that is solved, or that has no edges. */
int backup_own_value(const struct graph_node *node);

/* What the move to a node of this value is worth to the side that makes it. */
static inline int backup_across(int value)
{
    return value > 0 ? 1 - value : value < 0 ? -1 - value : 0;
}

/* Brings the stale nodes and their ancestors up to date, in time proportional to their edges. */
void backup_values(struct graph *graph);

#endif
