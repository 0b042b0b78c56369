/* A game's moves in reading order, each with the way back to the start, for stepping through it. */
#ifndef TABIYA_PGN_OUTLINE_H
#define TABIYA_PGN_OUTLINE_H

#include "pgn/tree.h"

/* The first item stands for the start. An item is known by its index. */
struct outline_item {
    pgn_index node;
    int previous; /* the item whose position this move is made in */
    int next;     /* the one that continues its line, or 0 */
    int plies;    /* from the start */
    int nesting;  /* 0 on the main line */
    int closes;   /* how many variations end with it */
    bool opens;   /* it is a variation's first move */
    char move[GAME_MOVE_SIZE + 1];
};

/* Starts zeroed, and is reused. It is out of date once moves are added to the game. */
struct outline {
    struct outline_item *items;
    size_t count;
    size_t capacity;
};

MUST_USE enum status outline_make(struct outline *outline, const struct pgn_game *game,
                                  struct error *err);
void outline_release(struct outline *outline);

/* Fills `moves` with those that lead to the item, and returns how many. */
int outline_moves(const struct outline *outline, const struct pgn_game *game, int item,
                  game_move *moves);

/* The first move from `item`'s position that comes after the item `after`; 0 if there is none. */
int outline_move_from(const struct outline *outline, int item, int after);

/* The item of a node; 0 if it is none's. */
int outline_find(const struct outline *outline, pgn_index node);

/* The node that `move` leads to from the item. It is added, as a variation if need be, if new. */
pgn_index outline_follow(const struct outline *outline, struct pgn_game *game, int item,
                         game_move move);

#endif
