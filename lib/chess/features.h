/* A position as the evaluation's network sees it, for the engine and for its trainer. */
#ifndef TABIYA_CHESS_FEATURES_H
#define TABIYA_CHESS_FEATURES_H

#include "chess/position.h"
#include "nn/pair.h"

/* A side sees itself at the bottom, with its king on the right half of the board. */
struct chess_view {
    enum color side;
    int flip; /* turns a square into the one that is seen, by exclusive or */
};

ALWAYS_INLINE struct chess_view chess_view_of(const struct chess_position *pos, enum color side)
{
    const int sideways = square_file(chess_king(pos, side)) < FILE_E ? 7 : 0;
    return (struct chess_view){ side, (side == BLACK ? 56 : 0) | sideways };
}

ALWAYS_INLINE int chess_feature(struct chess_view view, enum color color, enum piece piece,
                                int square)
{
    return ((color != view.side) * PIECES + (int)piece) * SQUARES + (square ^ view.flip);
}

_Static_assert(COLORS *PIECES *SQUARES == PAIR_FEATURES, "a feature for each piece on each square");

/* Fills `out`, which has room for one for each piece, and returns how many. */
ALWAYS_INLINE int chess_list_features(const struct chess_position *pos, struct chess_view view,
                                      uint16_t *out)
{
    int count = 0;
    for (enum color color = WHITE; color <= BLACK; color++)
        for (enum piece piece = PAWN; piece <= KING; piece++)
            for (bitboard set = chess_pieces(pos, color, piece); set;)
                out[count++] = (uint16_t)chess_feature(view, color, piece, board_pop(&set));
    return count;
}

/* The fewer the pieces, the earlier the head. */
ALWAYS_INLINE int chess_head(const struct chess_position *pos)
{
    const int head = (board_count(chess_occupied(pos)) - 1) / 4;
    return head < PAIR_HEADS ? head : PAIR_HEADS - 1;
}

#endif
