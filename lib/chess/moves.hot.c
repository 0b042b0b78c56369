#include "chess/moves.h"

#include "chess/listing.h"
#include "chess/play.h"
#include "chess/rays.h"

ALWAYS_INLINE chess_move *add_pawn_moves(chess_move *out, const struct chess_position *pos,
                                         const struct chess_duties *duties, const enum color us)
{
    const struct chess_pawn_targets targets = chess_pawn_targets_of(pos, duties, us);
    out = chess_list_pawn_set(out, targets.west, pawn_step(us) - 1);
    out = chess_list_pawn_set(out, targets.east, pawn_step(us) + 1);
    out = chess_list_pawn_set(out, targets.one_step, pawn_step(us));
    out = chess_list_pawn_set(out, targets.two_steps, 2 * pawn_step(us));
    return chess_list_en_passant(out, pos, us);
}

ALWAYS_INLINE chess_move *add_piece_moves(chess_move *out, const struct chess_position *pos,
                                          const struct chess_duties *duties, const enum piece piece,
                                          const enum color us)
{
    for (bitboard set = chess_pieces(pos, us, piece); set;) {
        const int from = board_pop(&set);
        out = chess_list_moves(out, from, chess_piece_targets(pos, duties, from, piece, us), piece);
    }
    return out;
}

ALWAYS_INLINE chess_move *add_king_moves(chess_move *out, const struct chess_position *pos,
                                         const struct chess_duties *duties, const enum color us)
{
    const int king = chess_king(pos, us);
    /* The king is lifted off, or it would seem to shield the squares behind it. */
    const bitboard attacked =
        chess_attacked_by(pos, color_other(us), chess_occupied(pos) ^ board_of(king));
    out =
        chess_list_moves(out, king, chess_reach[KING][king] & ~pos->by_color[us] & ~attacked, KING);
    return chess_list_castling(out, pos, duties, attacked, us);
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
    return (int)(add_king_moves(out, pos, &duties, us) - moves);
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
        if (!chess_is_hit(pos, to, pos->by_color[color_other(us)] & ~board_of(to),
                          chess_occupied(pos) ^ board_of(king), color_other(us)))
            return true;
    }
    chess_move moves[CHESS_MAX_MOVES];
    return chess_generate(pos, moves) > 0;
}
