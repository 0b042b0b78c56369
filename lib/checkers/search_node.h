/* A position of the search, with what its evaluation keeps from move to move. */
#ifndef TABIYA_CHECKERS_SEARCH_NODE_H
#define TABIYA_CHECKERS_SEARCH_NODE_H

#include "checkers/position.h"
#include "game/searching.h"
#include "nn/pair_sums.h"

enum { CHECKERS_MAN_WORTH = 100, CHECKERS_KING_WORTH = 130 };

struct checkers_node {
    struct game_node base;
    const struct pair_network *network;
    struct checkers_node *parent;
    game_move move; /* the one that led here */
    bool summed;    /* sums are made only when an evaluation needs them */
    struct pair_sums sums[2];
};

ALWAYS_INLINE struct checkers_node *checkers_node_of(struct game_node *node)
{
    return (struct checkers_node *)node;
}

ALWAYS_INLINE int checkers_worth(checkers_squares pieces, checkers_squares kings)
{
    return CHECKERS_MAN_WORTH * checkers_count_of(pieces & ~kings) +
           CHECKERS_KING_WORTH * checkers_count_of(pieces & kings);
}

CPU_DECLARE(int, checkers_evaluate, (struct game_node * node));

#endif
