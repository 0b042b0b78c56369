/* What each side attacks, and other things that a player sees at a glance. */
#ifndef TABIYA_PREDICT_SIGHT_H
#define TABIYA_PREDICT_SIGHT_H

#include "chess/position.h"

struct sight {
    bitboard by[COLORS][PIECES];
    bitboard all[COLORS];
    bitboard twice[COLORS];
};

ALWAYS_INLINE void sight_add(struct sight *sight, enum color color, enum piece piece, bitboard seen)
{
    sight->by[color][piece] |= seen;
    sight->twice[color] |= sight->all[color] & seen;
    sight->all[color] |= seen;
}

ALWAYS_INLINE struct sight sight_of(const struct chess_position *pos)
{
    struct sight sight = { 0 };
    const bitboard occupied = chess_occupied(pos);
#pragma GCC unroll 2
    for (int color = WHITE; color <= BLACK; color++) {
        const bitboard pawns = chess_pieces(pos, color, PAWN);
        sight_add(&sight, color, PAWN, board_forward_west(pawns, color));
        sight_add(&sight, color, PAWN, board_forward_east(pawns, color));
#pragma GCC unroll 5
        for (int piece = KNIGHT; piece <= KING; piece++)
            for (bitboard set = chess_pieces(pos, color, piece); set;)
                sight_add(&sight, color, piece,
                          chess_attacks(piece, color, board_pop(&set), occupied));
    }
    return sight;
}

/* The men of `color` who are attacked by a cheaper one, or outnumbered. The king is never among
 * them. */
ALWAYS_INLINE bitboard sight_loose(const struct sight *sight, const struct chess_position *pos,
                                   enum color color)
{
    const enum color other = color_other(color);
    const bitboard *by = sight->by[other];
    const bitboard by_minor = by[PAWN] | by[KNIGHT] | by[BISHOP];
    const bitboard outnumbered =
        (sight->all[other] & ~sight->all[color]) |
        (sight->twice[other] & ~sight->twice[color] & ~sight->by[color][PAWN]);
    return pos->by_color[color] & ~pos->by_piece[KING] &
           (outnumbered | (by[PAWN] & ~pos->by_piece[PAWN]) | (by_minor & pos->by_piece[ROOK]) |
            ((by_minor | by[ROOK]) & pos->by_piece[QUEEN]));
}

/* The best among some men: 0 for none or a king, then pawn, minor piece, rook and queen. */
enum { SIGHT_CLASSES = 5 };

ALWAYS_INLINE int sight_best_class(const struct chess_position *pos, bitboard men)
{
    return men & pos->by_piece[QUEEN]  ? 4
           : men & pos->by_piece[ROOK] ? 3
           : men & (pos->by_piece[BISHOP] | pos->by_piece[KNIGHT])
               ? 2
               : (men & pos->by_piece[PAWN]) != 0;
}

ALWAYS_INLINE int at_most(int most, int value)
{
    return value < most ? value : most;
}

#endif
