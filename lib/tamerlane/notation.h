/* Moves as text: the two squares, such as f3f4 and a8z9. */
#ifndef TABIYA_TAMERLANE_NOTATION_H
#define TABIYA_TAMERLANE_NOTATION_H

#include "tamerlane/position.h"

/* Writes at most six bytes, and returns their end. */
char *tam_write_move(game_move move, char *out);

/* The legal move that the text is in its standard spelling, or GAME_NO_MOVE. */
game_move tam_read_plain_move(const struct tam_position *pos, struct text text);

/* Also takes capitals, the piece in front, a dash or an x, and a sign for check. */
MUST_USE enum status tam_parse_move(const struct tam_position *pos, struct text text,
                                    game_move *move, struct error *err);

#endif
