/* Finding where each game ends without reading its moves, and what kind of records a text has. */
#ifndef TABIYA_PGN_CUT_H
#define TABIYA_PGN_CUT_H

#include "io/records.h"

/*
 * A game starts at a tag, or at a line of moves. It ends with the line that ends in its result, or
 * else where the next game starts. Other text is stray.
 */
extern const struct record_syntax record_pgn;

/* Whether `braced`, from an opening brace to the only closing one, is safe from being cut. */
bool pgn_comment_stays_whole(struct text braced);

enum record_format { FORMAT_UNKNOWN, FORMAT_POSITIONS, FORMAT_PGN, FORMAT_JSON };

/* Judges by the first line of `start` that tells. Unless `ended`, an unfinished line does not. */
enum record_format record_format_of(struct text start, bool ended);

const struct record_syntax *record_syntax_for(enum record_format format);

#endif
