/* Changes to a whole game. */
#ifndef TABIYA_PGN_EDIT_H
#define TABIYA_PGN_EDIT_H

#include "pgn/tree.h"

struct pgn_stripping {
    bool comments;
    bool glyphs;
    bool variations;
    bool clocks;
    bool evals;
};

void pgn_strip(struct pgn_game *game, struct pgn_stripping what);

/* Ends every line, variations too, so many plies from the start. The result stays. */
void pgn_shorten(struct pgn_game *game, int plies);

void pgn_set_ply_count(struct pgn_game *game);

/* A final mate or stalemate decides, then the closing result, then the tag. */
void pgn_fix_result(struct pgn_game *game);

/* Adds those of the Seven Tag Roster that are missing. */
void pgn_complete_roster(struct pgn_game *game);

/* FEN, SetUp or Variant. */
bool pgn_is_setup_tag(struct text name);

/*
 * Keeps only the tags in `names`, or drops them. Commas separate the names, and "roster" stands
 * for the seven. The tags that the moves depend on always stay.
 */
void pgn_select_tags(struct pgn_game *game, struct text names, bool keep);

#endif
