/* A position of the search, with what its evaluation keeps from move to move. */
#ifndef TABIYA_CHESS_SEARCH_NODE_H
#define TABIYA_CHESS_SEARCH_NODE_H

#include "chess/rules.h"
#include "game/searching.h"
#include "nn/pair_sums.h"

struct chess_man {
    uint8_t color;
    uint8_t piece;
    uint8_t square;
};

struct chess_node {
    struct game_node base;
    uint64_t placement; /* the part of the key that is kept up move by move */
    struct chess_node *parent;
    struct chess_man placed[2]; /* by the move that led here */
    struct chess_man lifted[2];
    uint8_t placed_count;
    uint8_t lifted_count;
    bool summed[COLORS]; /* sums are made only when an evaluation needs them */
    struct pair_sums sums[COLORS];
};

ALWAYS_INLINE struct chess_node *chess_node_of(struct game_node *node)
{
    return (struct chess_node *)node;
}

CPU_DECLARE(int, chess_evaluate, (struct game_node * node));

/* Gives a root its sums from those of any other node, where the two are alike enough to gain. */
CPU_DECLARE(void, chess_borrow_sums, (struct game_node * node, struct game_node *like));

#endif
