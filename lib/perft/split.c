#include "perft/split.h"

#include <stdlib.h>

#include "base/array.h"

bool perft_tasks_add(struct perft_tasks *tasks, const struct game_position *pos, int depth,
                     int branch)
{
    struct perft_task *items =
        array_reserve(tasks->items, &tasks->capacity, tasks->end + 1, sizeof *items);
    if (!items)
        return false;
    tasks->items = items;
    items[tasks->end++] = (struct perft_task){ .pos = *pos, .depth = depth, .branch = branch };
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
            struct game_position next = parent.pos;
            rules->play(&next, moves[i]);
            if (!perft_tasks_add(tasks, &next, parent.depth - 1, parent.branch))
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
