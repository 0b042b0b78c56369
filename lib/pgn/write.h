/* Writing a game in PGN's export format. */
#ifndef TABIYA_PGN_WRITE_H
#define TABIYA_PGN_WRITE_H

#include "pgn/pieces.h"
#include "pgn/tree.h"

enum { PGN_EXPORT_WIDTH = 79 };

struct pgn_style {
    size_t width; /* the most bytes on a line of moves; 0 for no limit */
    enum game_notation notation;
    enum pgn_pieces pieces;
    bool suffixes;   /* "e4?!" rather than "e4 $6" */
    bool given_tags; /* do not add those of the Seven Tag Roster that are missing */
};

/* Appends the game and the empty line after it. Reading that gives the same tree. */
void pgn_write(struct buffer *out, const struct pgn_game *game, const struct pgn_style *style);

#endif
