/* Reading one game, cut from its file by record_pgn, into a tree. */
#ifndef TABIYA_PGN_READ_H
#define TABIYA_PGN_READ_H

#include "pgn/pieces.h"
#include "pgn/tree.h"

struct pgn_read_options {
    const struct game_rules *rules; /* NULL for chess */
    bool any_game;          /* tags that name another game decide; otherwise that game is refused */
    enum pgn_pieces pieces; /* a game that fails in this language is also tried in English */
    bool keep_prefix;       /* keep the legal start of a broken main line, marked, as a fault */
    bool skip_comments;     /* for a caller that will not look at them */
};

/* A game whose tags have been read, and whose moves may never be needed. */
struct pgn_reading {
    struct text record; /* as UTF-8 */
    struct text movetext;
};

/*
 * `record` is UTF-8 or Windows-1252, and must outlive the game. Lines in messages count from the
 * start of the record. `warnings` may be null; a variation that had to be cut is a fault in it.
 */
MUST_USE enum status pgn_read(struct pgn_game *game, struct text record,
                              struct pgn_read_options options, struct warnings *warnings,
                              struct error *err);

/* For a game whose tags have been read. pgn_read_moves does this by itself. */
void pgn_choose_rules(struct pgn_game *game, struct pgn_read_options options);

/* The same as pgn_read, in two steps. */
MUST_USE enum status pgn_read_tags(struct pgn_game *game, struct text record,
                                   struct pgn_reading *reading, struct error *err);
MUST_USE enum status pgn_read_moves(struct pgn_game *game, const struct pgn_reading *reading,
                                    struct pgn_read_options options, struct warnings *warnings,
                                    struct error *err);

#endif
