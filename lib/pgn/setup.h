/* What a game's tags say about its rules, its first position and its result. */
#ifndef TABIYA_PGN_SETUP_H
#define TABIYA_PGN_SETUP_H

#include "chess/position.h"
#include "pgn/tree.h"

/* Makes a game without moves one of these rules, from their start. */
void pgn_use_rules(struct pgn_game *game, const struct game_rules *rules);

/*
 * Sets `start` from the Variant and FEN tags, and refuses a game of other rules than `rules`. It
 * completes those tags, so that other programs will read the game as we do. `culprit` is set to the
 * tag that any message is about.
 */
MUST_USE enum status pgn_read_setup(struct pgn_game *game, struct text *culprit,
                                    struct warnings *warnings, struct error *err);

/* Makes a game without moves start at `pos`, with the tags that say so. */
void pgn_start_at(struct pgn_game *game, const struct game_position *pos);
void pgn_set_start(struct pgn_game *game, const struct chess_position *pos);

/* Whether the game starts as an ordinary game of its rules does. */
bool pgn_has_ordinary_start(const struct pgn_game *game);

/* The result in the Result tag, in any spelling; PGN_UNFINISHED if there is none. */
enum pgn_result pgn_tagged_result(const struct pgn_game *game);

/* The closing result, or the tag's where that is "*". */
static inline enum pgn_result pgn_known_result(const struct pgn_game *game)
{
    return game->result != PGN_UNFINISHED ? game->result : pgn_tagged_result(game);
}

/* The result that having no move in `last` leaves no choice about; else PGN_UNFINISHED. */
enum pgn_result pgn_forced_result(const struct pgn_game *game, const struct game_position *last);

#endif
