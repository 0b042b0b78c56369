/*
 * A game as a JSON record. A move's comments become `comment`, `eval` and `clock`. Where those
 * would not give the comments back as they were, `layout` lists them, with each variation's index
 * in its place; a reader follows it only while it still agrees with the three keys.
 */
#ifndef TABIYA_PGN_RECORD_H
#define TABIYA_PGN_RECORD_H

#include "pgn/tree.h"

/* The keys that we read and write, ending in NULL. Others pass through. */
extern const char *const pgn_game_keys[];
extern const char *const pgn_move_keys[];

/*
 * Appends the record without its closing brace, so that a tool can add keys. `replaced`, which may
 * be null, lists those, and they are not passed through from the input.
 */
void pgn_begin_record(struct buffer *out, const struct pgn_game *game, const char *const *replaced);

/* Appends the whole record and a line end. */
void pgn_write_record(struct buffer *out, const struct pgn_game *game);

/* The game borrows from `record`. In two steps, as for PGN, so that a filter can stop early. */
MUST_USE enum status pgn_read_record_tags(struct pgn_game *game, struct json record,
                                          struct error *err);
MUST_USE enum status pgn_read_record_moves(struct pgn_game *game, struct warnings *warnings,
                                           struct error *err);

#endif
