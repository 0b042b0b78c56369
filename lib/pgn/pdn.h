/* Where PDN, the notation of checkers, departs from PGN. */
#ifndef TABIYA_PGN_PDN_H
#define TABIYA_PGN_PDN_H

#include "base/text.h"

/* Whether the value of a GameType tag is that of American checkers. */
bool pdn_is_american(struct text game_type);

/*
 * The move that `text` starts with, such as "11-15", "15 x 24" or "1:10", without any glyph. Empty
 * if it starts with anything else. Its numbers need not be squares.
 */
struct text pdn_first_move(struct text text);

/* Whether `text`, which follows a move number if `numbered`, goes on as a PDN score does. */
bool pdn_starts_moves(struct text text, bool numbered);

/* Removes a set-up such as /FEN "B:W21:B1"/ from the front of `rest`, and gives what it holds. */
bool pdn_take_setup(struct text *rest, struct text *position);

#endif
