/* Cutting a tree into subtrees for threads to share. For count.c. */
#ifndef TABIYA_PERFT_SPLIT_H
#define TABIYA_PERFT_SPLIT_H

#include "perft/count.h"

struct perft_task {
    struct game_position pos;
    int depth;
    int branch;   /* the index of the root's move that it lies under */
    double share; /* of the whole tree, if all moves of a position were alike */
    struct perft_tally result;
};

/* Starts zeroed. The tasks are `items[first]` to `items[end - 1]`. */
struct perft_tasks {
    struct perft_task *items;
    size_t first;
    size_t end;
    size_t capacity;
};

MUST_USE bool perft_tasks_add(struct perft_tasks *tasks, const struct perft_task *task);

/*
 * Replaces the tasks nearest the root by their children, until there are `wanted` or none is
 * deeper than `least_depth`. A forced line is thus followed for as long as it takes to widen.
 */
MUST_USE bool perft_tasks_split(struct perft_tasks *tasks, const struct game_rules *rules,
                                size_t wanted, int least_depth);

void perft_tasks_release(struct perft_tasks *tasks);

#endif
