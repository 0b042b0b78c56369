/* The pieces of PGN that both the cutter of records and the reader of games must recognise. */
#ifndef TABIYA_PGN_SYNTAX_H
#define TABIYA_PGN_SYNTAX_H

#include "pgn/tree.h"

/* Whether `text` starts like a tag pair, which need not be a sound one. */
bool pgn_starts_tag(struct text text);

/* Removes the tag pair that `rest` starts with. `escaped` tells of a backslash or line end in it.
 */
bool pgn_take_tag(struct text *rest, struct pgn_tag *tag, bool *escaped);

bool pgn_is_tag_name(struct text name);

/* Removes a result in any spelling, if `rest` starts with one as a whole word. */
bool pgn_take_result(struct text *rest, enum pgn_result *result);

/* Removes a move number with its dots or colon, or dots alone. "1)" only outside variations. */
bool pgn_take_move_number(struct text *rest, bool in_main_line);

/*
 * Removes the comment that `rest` starts with, if any, and gives its text: one in braces, or one
 * from a semicolon to the end of the line. A brace that is never closed is not removed.
 */
bool pgn_take_comment(struct text *rest, struct text *comment);

/* Skips blanks, comments and escape lines. */
struct text pgn_skip_remarks(struct text text);

/* Whether the text starts with a move, or with a move number and something like one. */
bool pgn_starts_moves(struct text text);

/* The same for the numeric moves of checkers alone. */
bool pgn_starts_pdn_moves(struct text text);

/* Whether the line has an ordinary word of prose before any comment. */
bool pgn_has_prose(struct text line);

/* Whether the last word of the text is a result. */
bool pgn_ends_in_result(struct text text);

/* The word that `text` starts with, up to a blank or the punctuation of movetext. */
struct text pgn_first_word(struct text text);

#endif
