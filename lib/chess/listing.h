/* Turning sets of target squares into moves. Each appends at `out` and returns the new end. */
#ifndef TABIYA_CHESS_LISTING_H
#define TABIYA_CHESS_LISTING_H

#include "chess/legal.h"

ALWAYS_INLINE chess_move *chess_list_moves(chess_move *out, int from, bitboard targets,
                                           enum piece piece)
{
    while (targets)
        *out++ = move_make(from, board_pop(&targets), piece, MOVE_PLAIN);
    return out;
}

ALWAYS_INLINE chess_move *chess_list_promotions(chess_move *out, int from, int to)
{
    for (enum piece promoted = QUEEN; promoted >= KNIGHT; promoted--)
        *out++ = move_make_promotion(from, to, promoted);
    return out;
}

ALWAYS_INLINE chess_move *chess_list_pawn_move(chess_move *out, int from, int to)
{
    if (UNLIKELY(board_has(BOARD_ENDS, to)))
        return chess_list_promotions(out, from, to);
    *out++ = move_make(from, to, PAWN, MOVE_PLAIN);
    return out;
}

/* `stride` is what the move adds to a pawn's square. */
ALWAYS_INLINE chess_move *chess_list_pawn_set(chess_move *out, bitboard targets, int stride)
{
    for (bitboard set = targets & ~BOARD_ENDS; set;) {
        const int to = board_pop(&set);
        *out++ = move_make(to - stride, to, PAWN, MOVE_PLAIN);
    }
    for (bitboard set = targets & BOARD_ENDS; UNLIKELY(set);) {
        const int to = board_pop(&set);
        out = chess_list_promotions(out, to - stride, to);
    }
    return out;
}

ALWAYS_INLINE chess_move *chess_list_en_passant(chess_move *out, const struct chess_position *pos,
                                                const enum color us)
{
    if (UNLIKELY(pos->en_passant != NO_SQUARE))
        for (bitboard set = chess_en_passant_takers(pos, pos->en_passant, us); set;)
            *out++ = move_make(board_pop(&set), pos->en_passant, PAWN, MOVE_EN_PASSANT);
    return out;
}

/* `attacked` holds the squares that the enemy attacks. */
ALWAYS_INLINE chess_move *chess_list_castling(chess_move *out, const struct chess_position *pos,
                                              const struct chess_duties *duties, bitboard attacked,
                                              const enum color us)
{
    const int king = chess_king(pos, us);
    for (bitboard rooks = chess_castling_rooks(pos, duties, us); rooks;) {
        const int rook = board_pop(&rooks);
        const struct chess_castling_way *way = chess_castling_way(king, rook, us);
        if (!((way->path & chess_occupied(pos)) | (way->walk & attacked)))
            *out++ = move_make(king, rook, KING, MOVE_CASTLING);
    }
    return out;
}

#endif
