/*
 * Which squares a piece attacks. The tables are constants that cmd/dev/attack_tables.c writes at
 * build time, so a program pays only for the pages it touches.
 */
#ifndef TABIYA_CHESS_ATTACKS_H
#define TABIYA_CHESS_ATTACKS_H

#include "chess/board.h"

#ifdef CPU_UNIT_FAST
#include <immintrin.h>
#endif

/* Where one square's attacks are in a slider table. */
struct chess_slider {
    bitboard blockers; /* the squares whose contents matter */
    uint64_t magic;
    uint32_t offset;
    uint32_t shift;
};

/* What one way to castle needs. */
struct chess_castling_way {
    bitboard path; /* empty: what king and rook cross or land on, apart from where they start */
    bitboard walk; /* not attacked: the king's squares, from first to last */
};

extern const bitboard chess_reach[PIECES][SQUARES]; /* on an empty board; none for a pawn */
extern const bitboard chess_pawn_reach[COLORS][SQUARES];
extern const bitboard chess_between[SQUARES][SQUARES]; /* strictly between; empty off a line */
extern const bitboard chess_line[SQUARES][SQUARES];    /* edge to edge; empty off a line */
extern const struct chess_castling_way chess_castling_ways[COLORS][8][8]; /* by their files */
extern const struct chess_slider chess_bishop_sliders[SQUARES];
extern const struct chess_slider chess_rook_sliders[SQUARES];
extern const bitboard chess_slider_by_magic[];
extern const bitboard chess_slider_by_pext[];

ALWAYS_INLINE bitboard chess_slide(const struct chess_slider *slider, bitboard occupied)
{
#ifdef CPU_UNIT_FAST
    return chess_slider_by_pext[slider->offset + _pext_u64(occupied, slider->blockers)];
#else
    const uint64_t index = (occupied & slider->blockers) * slider->magic >> slider->shift;
    return chess_slider_by_magic[slider->offset + index];
#endif
}

ALWAYS_INLINE bitboard chess_bishop_attacks(int square, bitboard occupied)
{
    return chess_slide(&chess_bishop_sliders[square], occupied);
}

ALWAYS_INLINE bitboard chess_rook_attacks(int square, bitboard occupied)
{
    return chess_slide(&chess_rook_sliders[square], occupied);
}

ALWAYS_INLINE bitboard chess_pawn_attacks(bitboard pawns, enum color color)
{
    return board_forward_west(pawns, color) | board_forward_east(pawns, color);
}

ALWAYS_INLINE bitboard chess_attacks(enum piece piece, enum color color, int square,
                                     bitboard occupied)
{
    switch (piece) {
    case PAWN:
        return chess_pawn_reach[color][square];
    case BISHOP:
        return chess_bishop_attacks(square, occupied);
    case ROOK:
        return chess_rook_attacks(square, occupied);
    case QUEEN:
        return chess_bishop_attacks(square, occupied) | chess_rook_attacks(square, occupied);
    default:
        return chess_reach[piece][square];
    }
}

#endif
