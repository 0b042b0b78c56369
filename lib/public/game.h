/* The inside of a tabiya_game. */
#ifndef TABIYA_PUBLIC_GAME_H
#define TABIYA_PUBLIC_GAME_H

#include "pgn/tag_index.h"
#include "public/error.h"
#include "public/values.h"

/* The main line after some number of moves. */
struct public_step {
    struct chess_position pos;
    pgn_index node;
    const char *comment; /* the node's comments as one, or null */
};

/* Result, SetUp, FEN and Variant. There is always room for them, so that setting up cannot fail. */
enum { PUBLIC_KEPT_TAGS = 4 };

struct tabiya_game {
    struct pgn_game tree; /* it borrows no text, each ends in NUL, and there is a Result tag */
    struct pgn_tag_index tags;
    struct public_step *steps;
    size_t step_capacity;
    int plies;
    bool legal;                      /* the rules may be applied; if not, there are no moves */
    char first_fen[TABIYA_FEN_SIZE]; /* the FEN tag of a position that was set up */
    char ply_count[16];              /* the PlyCount tag, once the moves have changed */
    struct warnings warnings;
};

static inline const struct chess_position *public_position(const tabiya_game *game)
{
    return &game->steps[game->plies].pos;
}

/* The move that led to `ply`, which is at least 1. */
static inline chess_move public_move_at(const tabiya_game *game, int ply)
{
    return (chess_move)game->tree.nodes[game->steps[ply].node].move;
}

static inline bool public_has_ply(const tabiya_game *game, int ply)
{
    return ply >= 0 && ply <= game->plies;
}

/* Starts again from `pos`, with the tags as they are or with none. */
void public_restart(tabiya_game *game, const struct chess_position *pos, bool keep_tags);

/* Makes the rest of the game from a tree that was just read. After a failure, read another. */
MUST_USE enum status public_adopt_tree(tabiya_game *game, struct error *err);

/* Exchanges the contents of a game and of one that has just adopted a tree. */
void public_take_over(tabiya_game *game, tabiya_game *loaded);

/* Each is false if memory has run out. */
MUST_USE bool public_reserve_steps(tabiya_game *game, int plies);
MUST_USE bool public_reserve_tags(tabiya_game *game, size_t extra);

/* As pgn_set_tag and pgn_remove_tag, and they keep the index true. */
void public_set_tag(tabiya_game *game, const char *name, struct text value);
void public_remove_tag(tabiya_game *game, const char *name);

/* Records `result` or, for PGN_UNFINISHED, what the board decides. */
void public_settle_result(tabiya_game *game, enum pgn_result result);

/* Brings the tags that tell of the main line up to date, after it has changed. */
void public_settle_line(tabiya_game *game);

#endif
