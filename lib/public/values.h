/* Squares, colours, pieces and moves, between the public form and ours. */
#ifndef TABIYA_PUBLIC_VALUES_H
#define TABIYA_PUBLIC_VALUES_H

#include "chess/position.h"
#include "tabiya.h"

static inline bool public_is_square(int square)
{
    return square >= 0 && square < SQUARES;
}

static inline bool public_is_color(tabiya_color color)
{
    return color == TABIYA_WHITE || color == TABIYA_BLACK;
}

static inline tabiya_piece public_piece(enum piece piece)
{
    return piece == NO_PIECE ? TABIYA_NO_PIECE : (tabiya_piece)(piece + 1);
}

/* NO_PIECE for any value that is no piece. */
static inline enum piece public_own_piece(tabiya_piece piece)
{
    return piece >= TABIYA_PAWN && piece <= TABIYA_KING ? (enum piece)(piece - 1) : NO_PIECE;
}

/* Describes a move that is legal in `pos`. Does nothing for a null `out`. */
void public_describe_move(tabiya_move *out, const struct chess_position *pos, chess_move move);

#endif
