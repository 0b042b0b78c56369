/* Games as Lichess's API exports them in JSON. */
#ifndef TABIYA_PGN_LICHESS_H
#define TABIYA_PGN_LICHESS_H

#include "io/json.h"

bool lichess_is_game(struct json object);

/*
 * Appends the game as one of our records, with the tags, scores, clocks and verdicts that its PGN
 * export would have. Nothing is checked: that is left to the reader of the record.
 */
void lichess_add_record(struct buffer *out, struct json game);

#endif
