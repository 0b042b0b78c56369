#include "chess/moves.h"

#include "chess/play.h"

ALWAYS_INLINE chess_move *add_moves(chess_move *out, int from, bitboard targets, enum piece piece)
{
    while (targets)
        *out++ = move_make(from, board_pop(&targets), piece, MOVE_PLAIN);
    return out;
}

/* `stride` is what the move adds to a pawn's square. */
ALWAYS_INLINE chess_move *add_pawn_set(chess_move *out, bitboard targets, int stride)
{
    const bitboard ends = BOARD_RANK_1 | BOARD_RANK_8;
    for (bitboard set = targets & ~ends; set;) {
        const int to = board_pop(&set);
        *out++ = move_make(to - stride, to, PAWN, MOVE_PLAIN);
    }
    for (bitboard set = targets & ends; UNLIKELY(set);) {
        const int to = board_pop(&set);
        for (enum piece promoted = QUEEN; promoted >= KNIGHT; promoted--)
            *out++ = move_make_promotion(to - stride, to, promoted);
    }
    return out;
}

ALWAYS_INLINE chess_move *add_pawn_moves(chess_move *out, const struct chess_position *pos,
                                         const struct chess_duties *duties, const enum color us)
{
    const struct chess_pawn_targets targets = chess_pawn_targets_of(pos, duties, us);
    out = add_pawn_set(out, targets.west, pawn_step(us) - 1);
    out = add_pawn_set(out, targets.east, pawn_step(us) + 1);
    out = add_pawn_set(out, targets.one_step, pawn_step(us));
    out = add_pawn_set(out, targets.two_steps, 2 * pawn_step(us));
    if (UNLIKELY(pos->en_passant != NO_SQUARE))
        for (bitboard set = chess_en_passant_takers(pos, pos->en_passant, us); set;)
            *out++ = move_make(board_pop(&set), pos->en_passant, PAWN, MOVE_EN_PASSANT);
    return out;
}

ALWAYS_INLINE chess_move *add_piece_moves(chess_move *out, const struct chess_position *pos,
                                          const struct chess_duties *duties, const enum piece piece,
                                          const enum color us)
{
    const bitboard occupied = chess_occupied(pos);
    const bitboard pinned = duties->straight_pins | duties->diagonal_pins;
    for (bitboard set = chess_pieces(pos, us, piece); set;) {
        const int from = board_pop(&set);
        bitboard targets = chess_attacks(piece, us, from, occupied) & duties->targets;
        if (UNLIKELY(board_has(pinned, from)))
            targets &= chess_line[chess_king(pos, us)][from];
        out = add_moves(out, from, targets, piece);
    }
    return out;
}

ALWAYS_INLINE chess_move *add_king_moves(chess_move *out, const struct chess_position *pos,
                                         const enum color us)
{
    const int king = chess_king(pos, us);
    /* The king is lifted off, or it would seem to shield the squares behind it. */
    const bitboard attacked =
        chess_attacked_by(pos, color_other(us), chess_occupied(pos) ^ board_of(king));
    out = add_moves(out, king, chess_reach[KING][king] & ~pos->by_color[us] & ~attacked, KING);
    for (bitboard rooks = pos->castling & pos->by_color[us]; rooks;) {
        const int rook = board_pop(&rooks);
        if (chess_can_castle(pos, rook, attacked, us))
            *out++ = move_make(king, rook, KING, MOVE_CASTLING);
    }
    return out;
}

ALWAYS_INLINE int generate_for(const struct chess_position *pos, chess_move *moves,
                               const enum color us)
{
    const struct chess_duties duties = chess_duties_of(pos, us);
    chess_move *out = add_pawn_moves(moves, pos, &duties, us);
    out = add_piece_moves(out, pos, &duties, KNIGHT, us);
    out = add_piece_moves(out, pos, &duties, BISHOP, us);
    out = add_piece_moves(out, pos, &duties, ROOK, us);
    out = add_piece_moves(out, pos, &duties, QUEEN, us);
    return (int)(add_king_moves(out, pos, us) - moves);
}

int CPU_TWIN(chess_generate)(const struct chess_position *pos, chess_move *out)
{
    return pos->turn == WHITE ? generate_for(pos, out, WHITE) : generate_for(pos, out, BLACK);
}

void CPU_TWIN(chess_play)(struct chess_position *pos, chess_move move)
{
    if (pos->turn == WHITE)
        chess_play_as(pos, move, WHITE);
    else
        chess_play_as(pos, move, BLACK);
}

bool CPU_TWIN(chess_can_move)(const struct chess_position *pos)
{
    /* The king nearly always has a step, which spares the list. */
    const enum color us = pos->turn;
    const int king = chess_king(pos, us);
    for (bitboard steps = chess_reach[KING][king] & ~pos->by_color[us]; steps;) {
        const int to = board_pop(&steps);
        if (chess_is_safe_after(pos, king, to, board_of(to), us))
            return true;
    }
    chess_move moves[CHESS_MAX_MOVES];
    return chess_generate(pos, moves) > 0;
}
