/*
 * Attacks found by testing the few men that are in line with a square. Going through a game score,
 * each position is seen once, and the large slider tables would miss the cache at nearly every
 * move.
 */
#ifndef TABIYA_CHESS_RAYS_H
#define TABIYA_CHESS_RAYS_H

#include "chess/position.h"

/* Those of `men` with nothing between them and `square`. The first costs no branch. */
ALWAYS_INLINE bitboard chess_unblocked(bitboard men, int square, bitboard occupied)
{
    bitboard clear = 0;
    do {
        const bitboard between = chess_between[square][board_first(men | board_of(63))];
        clear |= men & -men & -(bitboard) !(between & occupied);
        men &= men - 1;
    } while (UNLIKELY(men));
    return clear;
}

/* Whether any of `enemies`, which are of `color`, attacks `square`. */
ALWAYS_INLINE bool chess_is_hit(const struct chess_position *pos, int square, bitboard enemies,
                                bitboard occupied, const enum color color)
{
    const bitboard leapers = (chess_pawn_reach[color_other(color)][square] & pos->by_piece[PAWN]) |
                             (chess_reach[KNIGHT][square] & pos->by_piece[KNIGHT]) |
                             (chess_reach[KING][square] & pos->by_piece[KING]);
    const bitboard sliders = (chess_reach[ROOK][square] & chess_straight_sliders(pos)) |
                             (chess_reach[BISHOP][square] & chess_diagonal_sliders(pos));
    return ((leapers & enemies) | chess_unblocked(sliders & enemies, square, occupied)) != 0;
}

#endif
