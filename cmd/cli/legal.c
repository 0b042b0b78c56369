#include "cli/legal.h"

#include <stdlib.h>

static int compare_moves(const void *a, const void *b)
{
    const struct legal_move *first = a, *second = b;
    return first->order != second->order ? first->order - second->order
                                         : strcmp(first->name, second->name);
}

int legal_list(const struct game_rules *rules, const struct game_position *pos,
               int (*order)(game_move move), struct legal_move listed[GAME_MAX_MOVES])
{
    game_move moves[GAME_MAX_MOVES];
    const int count = rules->generate(pos, moves);
    for (int i = 0; i < count; i++) {
        struct game_position scratch = *pos;
        listed[i].move = moves[i];
        listed[i].order = order ? order(moves[i]) : 0;
        *rules->write_and_play(&scratch, moves[i], GAME_NOTATION_MACHINE, listed[i].name) = '\0';
    }
    qsort(listed, (size_t)count, sizeof *listed, compare_moves);
    return count;
}
