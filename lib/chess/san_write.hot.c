/* Writing moves. Optional characters are always stored, and kept by advancing past them. */
#include "chess/notation.h"

#include "chess/moves.h"
#include "chess/play.h"
#include "chess/rays.h"

ALWAYS_INLINE char *put_if(char *out, char c, bool wanted)
{
    *out = c;
    return out + wanted;
}

static char *write_uci(const struct chess_position *pos, chess_move move, char *out)
{
    if (move == CHESS_NULL_MOVE)
        return (char *)memset(out, '0', 4) + 4;
    out = square_write(square_write(out, move_from(move)), chess_spoken_target(pos, move));
    return put_if(out, piece_letter(move_promotion(move), BLACK),
                  move_kind(move) == MOVE_PROMOTION);
}

/* As much of the origin as tells the move from those of `rivals` that are legal too. */
static char *write_origin(const struct chess_position *pos, chess_move move, bitboard rivals,
                          char *out)
{
    const int from = move_from(move);
    const int to = move_to(move);
    for (bitboard set = rivals; set;) {
        const int rival = board_pop(&set);
        if (!chess_is_safe_after(pos, rival, to, board_of(to), pos->turn))
            rivals ^= board_of(rival);
    }
    const bool file_shared = rivals & board_file(square_file(from));
    const bool rank_shared = rivals & board_rank(square_rank(from));
    out = put_if(out, (char)('a' + square_file(from)), rivals && (!file_shared || rank_shared));
    return put_if(out, (char)('1' + square_rank(from)), file_shared);
}

ALWAYS_INLINE char *write_algebraic(const struct chess_position *pos, chess_move move,
                                    bool long_form, char *out, const enum color us)
{
    const int from = move_from(move);
    const int to = move_to(move);
    const enum piece piece = move_piece(move);
    const bool capture =
        (pos->by_color[color_other(us)] >> to & 1) | (move_kind(move) == MOVE_EN_PASSANT);
    out = put_if(out, piece_letter(piece, WHITE), piece != PAWN);
    if (UNLIKELY(long_form)) {
        out = put_if(square_write(out, from), '-', !capture);
    } else {
        out = put_if(out, (char)('a' + square_file(from)), (piece == PAWN) & capture);
        const bitboard near =
            chess_reach[piece][to] & chess_pieces(pos, us, piece) & ~board_of(from);
        const bitboard rivals = chess_unblocked(near, to, chess_occupied(pos));
        if (UNLIKELY(rivals))
            out = write_origin(pos, move, rivals, out);
    }
    out = square_write(put_if(out, 'x', capture), to);
    if (UNLIKELY(move_kind(move) == MOVE_PROMOTION)) {
        *out++ = '=';
        *out++ = piece_letter(move_promotion(move), WHITE);
    }
    return out;
}

static char *write_castling_or_null(chess_move move, char *out)
{
    const struct text name = text_of(move == CHESS_NULL_MOVE           ? "--"
                                     : move_to(move) > move_from(move) ? "O-O"
                                                                       : "O-O-O");
    return (char *)memcpy(out, name.data, name.size) + name.size;
}

ALWAYS_INLINE char *write_for(struct chess_position *pos, chess_move move, bool long_form,
                              char *out, const enum color us)
{
    out = UNLIKELY(move_kind(move) >= MOVE_CASTLING)
              ? write_castling_or_null(move, out)
              : write_algebraic(pos, move, long_form, out, us);
    chess_play_as(pos, move, us);
    if (UNLIKELY(chess_is_hit(pos, chess_king(pos, color_other(us)), pos->by_color[us],
                              chess_occupied(pos), us)))
        *out++ = chess_can_move(pos) ? '+' : '#';
    return out;
}

char *CPU_TWIN(chess_write_and_play)(struct chess_position *pos, chess_move move,
                                     enum game_notation notation, char *out)
{
    if (notation == GAME_NOTATION_MACHINE) {
        out = write_uci(pos, move, out);
        chess_play(pos, move);
        return out;
    }
    const bool long_form = notation == GAME_NOTATION_LONG;
    return pos->turn == WHITE ? write_for(pos, move, long_form, out, WHITE)
                              : write_for(pos, move, long_form, out, BLACK);
}
