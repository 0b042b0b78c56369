/*
 * Static exchange evaluation: what a run of captures on one square comes to, in pawns, when each
 * side takes with its cheapest piece and stops when it likes. Only legal captures are made.
 */
#ifndef TABIYA_CHESS_EXCHANGE_H
#define TABIYA_CHESS_EXCHANGE_H

#include "chess/position.h"

/* Below any result, so that "cannot take" compares as the worst way of taking. */
enum { CHESS_KING_WORTH = 100, CHESS_NO_EXCHANGE = -1000 };

/* The schoolbook values: 1, 3, 3, 5 and 9. NO_PIECE is worth nothing. */
ALWAYS_INLINE int chess_worth(enum piece piece)
{
    static const uint8_t worths[] = { 1, 3, 3, 5, 9, CHESS_KING_WORTH, 0 };
    return worths[piece];
}

/* What `color` has, less what the other side has. */
int chess_balance(const struct chess_position *pos, enum color color);

/*
 * What the piece on `from` gains by going to `to`, which may be empty; CHESS_NO_EXCHANGE if that
 * would leave its king attacked. It need not be its turn, so this also weighs a threat. If the
 * other king is in check it may have moved by then, so no check or pin holds its men back.
 */
int chess_exchange(const struct chess_position *pos, int from, int to);

/* The same for a legal move of any kind. */
int chess_exchange_move(const struct chess_position *pos, chess_move move);

struct chess_capture {
    int gain; /* CHESS_NO_EXCHANGE if there is no legal capture */
    int from;
};

/* The best way for the other side to take the piece on `square`, en passant included. */
struct chess_capture chess_best_capture(const struct chess_position *pos, int square);

#endif
