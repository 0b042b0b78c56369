/* The number of legal moves, from the sizes of sets and without a list. For count.hot.c. */
#ifndef TABIYA_CHESS_COUNT_MOVES_H
#define TABIYA_CHESS_COUNT_MOVES_H

#include "chess/legal.h"

ALWAYS_INLINE int count_pawn_moves(const struct chess_position *pos,
                                   const struct chess_duties *duties, const enum color us)
{
    const struct chess_pawn_targets to = chess_pawn_targets_of(pos, duties, us);
    int count =
        board_count(to.one_step | to.two_steps) + board_count(to.west) + board_count(to.east);
    if (UNLIKELY(chess_pieces(pos, us, PAWN) & board_rank(rank_for(us, 6)))) {
        const bitboard last = board_rank(rank_for(us, 7));
        count += 3 * (board_count(to.one_step & last) + board_count(to.west & last) +
                      board_count(to.east & last));
    }
    return count;
}

/* The moves of bishops and queens along diagonals, or of rooks and queens along the other lines. */
ALWAYS_INLINE int count_slides(const struct chess_position *pos, const struct chess_duties *duties,
                               const enum piece line, const enum color us)
{
    const bitboard occupied = chess_occupied(pos);
    const bitboard sliders = chess_sliders(pos, line) & pos->by_color[us];
    const bitboard rails = line == BISHOP ? duties->diagonal_pins : duties->straight_pins;
    int count = 0;
    for (bitboard set = sliders & ~chess_pins(duties); set;)
        count += board_count(chess_attacks(line, us, board_pop(&set), occupied) & duties->targets);
    for (bitboard set = sliders & rails; UNLIKELY(set);)
        count += board_count(chess_attacks(line, us, board_pop(&set), occupied) & duties->targets &
                             rails);
    return count;
}

/* All moves but the king's and en passant. */
ALWAYS_INLINE int count_army_moves(const struct chess_position *pos,
                                   const struct chess_duties *duties, const enum color us)
{
    int count = count_pawn_moves(pos, duties, us) + count_slides(pos, duties, BISHOP, us) +
                count_slides(pos, duties, ROOK, us);
    for (bitboard set = chess_pieces(pos, us, KNIGHT) & ~chess_pins(duties); set;)
        count += board_count(chess_reach[KNIGHT][board_pop(&set)] & duties->targets);
    return count;
}

ALWAYS_INLINE int count_king_moves(const struct chess_position *pos,
                                   const struct chess_duties *duties, const enum color us)
{
    const int king = chess_king(pos, us);
    const bitboard occupied = chess_occupied(pos);
    const bitboard steps = chess_reach[KING][king] & ~pos->by_color[us];
    bitboard rooks = chess_castling_rooks(pos, duties, us);
    /* In Chess960 a king may castle though it has no step. */
    if (!steps && !(rooks & chess_reach[KING][king]))
        return 0;
    const bitboard attacked = chess_attacked_by(pos, color_other(us), occupied ^ board_of(king));
    int count = board_count(steps & ~attacked);
    while (rooks) {
        const struct chess_castling_way *way = chess_castling_way(king, board_pop(&rooks), us);
        count += !((way->path & occupied) | (way->walk & attacked));
    }
    return count;
}

ALWAYS_INLINE int count_moves(const struct chess_position *pos, const enum color us)
{
    const struct chess_duties duties = chess_duties_of(pos, us);
    int count = count_army_moves(pos, &duties, us) + count_king_moves(pos, &duties, us);
    if (UNLIKELY(pos->en_passant != NO_SQUARE))
        count += board_count(chess_en_passant_takers(pos, pos->en_passant, us));
    return count;
}

#endif
