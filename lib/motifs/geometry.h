/* Who attacks what. A pinned piece attacks and defends like any other. */
#ifndef TABIYA_MOTIFS_GEOMETRY_H
#define TABIYA_MOTIFS_GEOMETRY_H

#include "chess/exchange.h"

static inline bool piece_slides(enum piece piece)
{
    return piece == BISHOP || piece == ROOK || piece == QUEEN;
}

static inline bitboard motif_sliders(const struct chess_position *pos)
{
    return chess_diagonal_sliders(pos) | pos->by_piece[ROOK];
}

/* The pieces of `color` other than its king and pawns. */
static inline bitboard motif_officers(const struct chess_position *pos, enum color color)
{
    return pos->by_color[color] & ~(pos->by_piece[PAWN] | pos->by_piece[KING]);
}

static inline int motif_worth_at(const struct chess_position *pos, int square)
{
    return chess_worth(chess_piece_at(pos, square));
}

/* The next three need a piece on `square`. */
static inline bitboard motif_attacks_from(const struct chess_position *pos, int square)
{
    return chess_attacks(chess_piece_at(pos, square), chess_color_at(pos, square), square,
                         chess_occupied(pos));
}

static inline bitboard motif_attackers_of(const struct chess_position *pos, int square)
{
    return chess_attackers(pos, color_other(chess_color_at(pos, square)), square,
                           chess_occupied(pos));
}

static inline bitboard motif_defenders_of(const struct chess_position *pos, int square)
{
    return chess_attackers(pos, chess_color_at(pos, square), square, chess_occupied(pos));
}

/* Whether `square`, which may be NO_SQUARE, is strictly between two others on a line. */
static inline bool square_is_between(int square, int a, int b)
{
    return square != NO_SQUARE && board_has(chess_between[a][b], square);
}

/* The squares that a slider on `from` would reach if the piece on `front` were lifted. */
static inline bitboard motif_behind(const struct chess_position *pos, int from, int front)
{
    const bitboard occupied = chess_occupied(pos);
    return chess_attacks(QUEEN, WHITE, front, occupied) & chess_line[from][front] &
           ~(chess_between[from][front] | board_of(from));
}

#endif
