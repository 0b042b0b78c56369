/* A node of the search, and the calls of Tamerlane's `struct game_searching`. */
#ifndef TABIYA_TAMERLANE_NODE_H
#define TABIYA_TAMERLANE_NODE_H

#include "base/cpu.h"
#include "tamerlane/sets.h"
#include "tamerlane/weights.h"

struct tam_node {
    struct game_node base;
    struct tam_sets sets;
    const struct tam_weights *weights;
    /* These are kept up from move to move. */
    int32_t placement[TAM_STAGES]; /* the terms before MOBILITY, for White */
    int32_t force;                 /* of both armies, which gives the phase */
};

static inline const struct tam_node *tam_node_of(const struct game_node *node)
{
    return (const struct tam_node *)node;
}

CPU_DECLARE(const struct game_searching *, tam_searching, (void));
CPU_DECLARE(int, tam_list_choices,
            (const struct game_node *node, bool only_loud, struct game_choice *out, int *loud));
CPU_DECLARE(bool, tam_nets, (const struct game_node *node, game_move move, int least));
CPU_DECLARE(int, tam_evaluate, (struct game_node * node));

static inline const struct game_searching *tam_searching(void)
{
    return CPU_PICK(tam_searching)();
}

#endif
