/* Making a move, inline, for the loops that do little else. Others call chess_play. */
#ifndef TABIYA_CHESS_PLAY_H
#define TABIYA_CHESS_PLAY_H

#include "chess/legal.h"

/* Moves a piece and takes whatever it lands on, without a branch that could be mispredicted. */
ALWAYS_INLINE void chess_shift_piece(struct chess_position *pos, int from, int to, enum piece piece,
                                     const enum color us)
{
    const enum color them = color_other(us);
    const bitboard target = board_of(to);
    const bitboard both = board_of(from) | target;
    const uint32_t quiet = (piece != PAWN) & !(pos->by_color[them] & target);
    pos->quiet_plies = (pos->quiet_plies + 1) & -quiet;
#pragma GCC unroll 5
    for (int taken = PAWN; taken <= QUEEN; taken++)
        pos->by_piece[taken] &= ~target;
    pos->by_piece[piece] ^= both;
    pos->by_color[us] ^= both;
    pos->by_color[them] &= ~target;
    pos->castling &= ~(both | (board_rank(rank_for(us, 0)) & -(bitboard)(piece == KING)));
}

ALWAYS_INLINE void chess_pass_turn(struct chess_position *pos, const enum color us)
{
    pos->en_passant = NO_SQUARE;
    pos->move_number += us == BLACK;
    pos->turn = (uint8_t)color_other(us);
}

/* A move that is no castling, promotion or en passant capture. */
ALWAYS_INLINE void chess_play_plain(struct chess_position *pos, int from, int to, enum piece piece,
                                    const enum color us)
{
    chess_shift_piece(pos, from, to, piece, us);
    chess_pass_turn(pos, us);
    const int crossed = (from + to) / 2;
    const bitboard beside =
        chess_pawn_reach[us][crossed] & chess_pieces(pos, color_other(us), PAWN);
    const bitboard double_step = (piece == PAWN) & ((from ^ to) == 16);
    if (UNLIKELY(beside & -double_step) && chess_en_passant_takers(pos, crossed, color_other(us)))
        pos->en_passant = (uint8_t)crossed;
}

ALWAYS_INLINE void chess_castle(struct chess_position *pos, int king, int rook, const enum color us)
{
    const bitboard king_change = board_of(king) ^ board_of(castling_king_target(king, rook));
    const bitboard rook_change = board_of(rook) ^ board_of(castling_rook_target(king, rook));
    pos->by_piece[KING] ^= king_change;
    pos->by_piece[ROOK] ^= rook_change;
    pos->by_color[us] ^= king_change ^ rook_change;
    pos->castling &= ~board_rank(rank_for(us, 0));
    pos->quiet_plies++;
}

ALWAYS_INLINE void chess_play_as(struct chess_position *pos, chess_move move, const enum color us)
{
    const int from = move_from(move);
    const int to = move_to(move);
    if (LIKELY(move_kind(move) == MOVE_PLAIN)) {
        chess_play_plain(pos, from, to, move_piece(move), us);
        return;
    }
    if (move_kind(move) == MOVE_CASTLING) {
        chess_castle(pos, from, to, us);
    } else if (move_kind(move) == MOVE_PROMOTION) {
        chess_shift_piece(pos, from, to, PAWN, us);
        pos->by_piece[PAWN] ^= board_of(to);
        pos->by_piece[move_promotion(move)] |= board_of(to);
    } else if (move_kind(move) == MOVE_EN_PASSANT) {
        chess_shift_piece(pos, from, to, PAWN, us);
        pos->by_piece[PAWN] ^= board_of(to - pawn_step(us));
        pos->by_color[color_other(us)] ^= board_of(to - pawn_step(us));
    } else {
        pos->quiet_plies++;
    }
    chess_pass_turn(pos, us);
}

#endif
