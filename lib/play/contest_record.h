/* A contest as a game record, and a game record as a contest. */
#ifndef TABIYA_PLAY_CONTEST_RECORD_H
#define TABIYA_PLAY_CONTEST_RECORD_H

#include "pgn/tree.h"
#include "play/contest.h"

/*
 * Brings a game with the contest's start up to date: its main line, clocks, result, and the tags
 * that contest_take_up needs. The notes of the moves that it already had stay.
 */
void contest_record(const struct contest *contest, struct pgn_game *game);

/* The terms that a record tells of. `engine_side` is left alone if it tells nothing of that. */
void contest_read_terms(struct contest_terms *terms, const struct pgn_game *game);

/* Plays the record's main line in a contest that has just begun, and ends it as the record does. */
void contest_take_up(struct contest *contest, const struct pgn_game *game);

/* For people: "White to move", "Checkmate: Black wins", "Time forfeit: a draw". */
void contest_add_state(struct buffer *out, const struct contest *contest);

#endif
