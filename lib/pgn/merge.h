/* Merging games that start alike into one tree. */
#ifndef TABIYA_PGN_MERGE_H
#define TABIYA_PGN_MERGE_H

#include "base/names.h"
#include "pgn/tree.h"

/* Starts zeroed. */
struct pgn_merging {
    struct pgn_game tree;
    /* Each a node and a text. In the tree they would be in the way of every later game. */
    struct names comments;
};

/* Makes the tree a game without moves that has the start and tags of `first`. */
MUST_USE enum status pgn_merge_start(struct pgn_merging *merging, const struct pgn_game *first,
                                     struct error *err);

/*
 * Adds the game's moves, glyphs, comments and variations, up to `most_plies` deep. Where the tree
 * has another move already, the new one starts a variation. `label`, unless empty, is put where
 * the game's main line ends. Tags and a result that the game does not share leave the tree.
 */
MUST_USE enum status pgn_merge(struct pgn_merging *merging, const struct pgn_game *game,
                               struct text label, int most_plies, struct error *err);

/* Gives the tree its comments, once, after the last game. */
MUST_USE enum status pgn_merge_finish(struct pgn_merging *merging, struct error *err);
void pgn_merge_release(struct pgn_merging *merging);

#endif
