/* Moves as numbers: "11-15", "15x31" and "15x24x31". */
#ifndef TABIYA_CHECKERS_NOTATION_H
#define TABIYA_CHECKERS_NOTATION_H

#include "checkers/position.h"

/* The squares that a piece stands on during a move, the first and the last included. */
struct checkers_route {
    int count;
    int squares[CHECKERS_MOST_JUMPS + 1];
};

struct checkers_route checkers_route_of(game_move move);

/*
 * Writes at most GAME_MOVE_SIZE bytes and returns their end. The short notation leaves out the
 * squares on the way, unless another jump has the same ends.
 */
char *checkers_write_move(const struct checkers_board *board, game_move move,
                          enum game_notation notation, char *out);

/* The squares decide, whichever of "-", "x" and ":" is between them. An error says what is legal.
 */
MUST_USE enum status checkers_parse_move(const struct checkers_position *pos, struct text text,
                                         game_move *move, struct error *err);

/* The same without an explanation: GAME_NO_MOVE unless the text names exactly one legal move. */
game_move checkers_find_move(const struct checkers_board *board, struct text text);

/* Removes a dash, a cross or a colon from the front of `rest`. */
bool checkers_take_separator(struct text *rest);

/* Whether the text names different squares of the board, in the way of a move. */
bool checkers_is_move_like(struct text text);

#endif
