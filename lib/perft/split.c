#include "perft/split.h"

#include <stdlib.h>

#include "base/array.h"

bool perft_tasks_add(struct perft_tasks *tasks, const struct perft_task *task)
{
    struct perft_task *items =
        array_reserve(tasks->items, &tasks->capacity, tasks->end + 1, sizeof *items);
    if (!items)
        return false;
    tasks->items = items;
    items[tasks->end++] = *task;
    return true;
}

bool perft_tasks_split(struct perft_tasks *tasks, const struct game_rules *rules, size_t wanted,
                       int least_depth)
{
    while (tasks->first < tasks->end && tasks->end - tasks->first < wanted &&
           tasks->items[tasks->first].depth > least_depth) {
        const struct perft_task parent = tasks->items[tasks->first++];
        game_move moves[GAME_MAX_MOVES];
        const int move_count = rules->generate(&parent.pos, moves);
        for (int i = 0; i < move_count; i++) {
            struct perft_task child = parent;
            rules->play(&child.pos, moves[i]);
            child.depth--;
            child.share /= move_count;
            if (!perft_tasks_add(tasks, &child))
                return false;
        }
    }
    return true;
}

void perft_tasks_release(struct perft_tasks *tasks)
{
    free(tasks->items);
    *tasks = (struct perft_tasks){ 0 };
}
