/*
 * What makes a move legal, as inline pieces that the generator, the counter and the notation
 * share. Give `us` as a constant where speed matters, and each colour gets its own code.
 */
#ifndef TABIYA_CHESS_LEGAL_H
#define TABIYA_CHESS_LEGAL_H

#include "chess/position.h"

/* What the safety of the king demands of the other pieces. */
struct chess_duties {
    bitboard checkers;
    bitboard targets;       /* where they may go: not on their own side, and ending any check */
    bitboard straight_pins; /* the lines from the king to each pinning piece, which is included */
    bitboard diagonal_pins;
};

ALWAYS_INLINE bitboard chess_pins(const struct chess_duties *duties)
{
    return duties->straight_pins | duties->diagonal_pins;
}

/* The pieces of both sides that move as `line`, which is BISHOP or ROOK. */
ALWAYS_INLINE bitboard chess_sliders(const struct chess_position *pos, const enum piece line)
{
    return pos->by_piece[line] | pos->by_piece[QUEEN];
}

/* Sorts enemy sliders that are in line with the king into checks and pins; returns the pins. */
ALWAYS_INLINE bitboard chess_trace_sliders(bitboard sliders, int king, bitboard own,
                                           bitboard occupied, bitboard *checkers)
{
    bitboard pins = 0;
    while (sliders) {
        const int slider = board_pop(&sliders);
        const bitboard between = chess_between[king][slider];
        const bitboard blockers = between & occupied;
        if (!blockers)
            *checkers |= board_of(slider);
        else if (!board_has_several(blockers) && (blockers & own))
            pins |= between | board_of(slider);
    }
    return pins;
}

ALWAYS_INLINE struct chess_duties chess_duties_of(const struct chess_position *pos,
                                                  const enum color us)
{
    const int king = chess_king(pos, us);
    const bitboard own = pos->by_color[us];
    const bitboard enemy = pos->by_color[color_other(us)];
    struct chess_duties duties = {
        .checkers = ((chess_pawn_reach[us][king] & pos->by_piece[PAWN]) |
                     (chess_reach[KNIGHT][king] & pos->by_piece[KNIGHT])) &
                    enemy,
        .targets = ~own,
    };
    duties.straight_pins =
        chess_trace_sliders(chess_reach[ROOK][king] & chess_straight_sliders(pos) & enemy, king,
                            own, own | enemy, &duties.checkers);
    duties.diagonal_pins =
        chess_trace_sliders(chess_reach[BISHOP][king] & chess_diagonal_sliders(pos) & enemy, king,
                            own, own | enemy, &duties.checkers);
    if (UNLIKELY(duties.checkers))
        duties.targets = board_has_several(duties.checkers)
                             ? 0
                             : chess_between[king][board_first(duties.checkers)] | duties.checkers;
    return duties;
}

/* Every square that `color` attacks when only `occupied` blocks the lines. */
ALWAYS_INLINE bitboard chess_attacked_by(const struct chess_position *pos, const enum color color,
                                         bitboard occupied)
{
    bitboard attacked = chess_pawn_attacks(chess_pieces(pos, color, PAWN), color) |
                        chess_reach[KING][chess_king(pos, color)];
    for (bitboard set = chess_pieces(pos, color, KNIGHT); set;)
        attacked |= chess_reach[KNIGHT][board_pop(&set)];
    for (bitboard set = chess_diagonal_sliders(pos) & pos->by_color[color]; set;)
        attacked |= chess_bishop_attacks(board_pop(&set), occupied);
    for (bitboard set = chess_straight_sliders(pos) & pos->by_color[color]; set;)
        attacked |= chess_rook_attacks(board_pop(&set), occupied);
    return attacked;
}

/* Where a knight or a slider may go. */
ALWAYS_INLINE bitboard chess_piece_targets(const struct chess_position *pos,
                                           const struct chess_duties *duties, int from,
                                           const enum piece piece, const enum color us)
{
    const bitboard targets = chess_attacks(piece, us, from, chess_occupied(pos)) & duties->targets;
    if (UNLIKELY(board_has(chess_pins(duties), from)))
        return targets & chess_line[chess_king(pos, us)][from];
    return targets;
}

/* Where pawns get by one step or two, if nothing pins them. */
ALWAYS_INLINE bitboard chess_pawn_steps(bitboard pawns, bitboard empty, const enum color us)
{
    const bitboard stepped = board_forward(pawns, us) & empty;
    return stepped | (board_forward(stepped & board_rank(rank_for(us, 2)), us) & empty);
}

/* The squares that pawns can legally reach, by the way they get there. En passant is apart. */
struct chess_pawn_targets {
    bitboard one_step;
    bitboard two_steps;
    bitboard west;
    bitboard east;
};

ALWAYS_INLINE struct chess_pawn_targets chess_pawn_targets_of(const struct chess_position *pos,
                                                              const struct chess_duties *duties,
                                                              const enum color us)
{
    const bitboard pawns = chess_pieces(pos, us, PAWN);
    const bitboard empty = ~chess_occupied(pos);
    const bitboard prey = pos->by_color[color_other(us)] & duties->targets;
    const bitboard straight = duties->straight_pins;
    const bitboard diagonal = duties->diagonal_pins;
    const bitboard unpinned = pawns & ~(straight | diagonal);
    const bitboard stepped =
        (board_forward(unpinned, us) | (board_forward(pawns & straight, us) & straight)) & empty;
    return (struct chess_pawn_targets){
        .one_step = stepped & duties->targets,
        .two_steps =
            board_forward(stepped & board_rank(rank_for(us, 2)), us) & empty & duties->targets,
        .west = (board_forward_west(unpinned, us) |
                 (board_forward_west(pawns & diagonal, us) & diagonal)) &
                prey,
        .east = (board_forward_east(unpinned, us) |
                 (board_forward_east(pawns & diagonal, us) & diagonal)) &
                prey,
    };
}

/* Whether our king is unattacked once a piece goes `from` `to` and those on `taken` are gone. */
ALWAYS_INLINE bool chess_is_safe_after(const struct chess_position *pos, int from, int to,
                                       bitboard taken, const enum color us)
{
    const int home = chess_king(pos, us);
    const bitboard occupied = (chess_occupied(pos) & ~taken & ~board_of(from)) | board_of(to);
    return !(chess_attackers(pos, color_other(us), from == home ? to : home, occupied) & ~taken);
}

/* Our pawns that may capture en passant on `target`. Two leave a rank, so pins do not tell. */
ALWAYS_INLINE bitboard chess_en_passant_takers(const struct chess_position *pos, int target,
                                               const enum color us)
{
    bitboard takers = 0;
    bitboard near = chess_pawn_reach[color_other(us)][target] & chess_pieces(pos, us, PAWN);
    while (UNLIKELY(near)) {
        const int from = board_pop(&near);
        if (chess_is_safe_after(pos, from, target, board_of(target - pawn_step(us)), us))
            takers |= board_of(from);
    }
    return takers;
}

ALWAYS_INLINE const struct chess_castling_way *chess_castling_way(int king, int rook,
                                                                  const enum color us)
{
    return &chess_castling_ways[us][square_file(king)][square_file(rook)];
}

/* The squares that king and rook cross or land on, apart from those they start from. */
ALWAYS_INLINE bitboard chess_castling_path(int king, int rook)
{
    return chess_castling_way(king, rook, square_rank(king) == 0 ? WHITE : BLACK)->path;
}

/* The rooks that may castle if their way is clear. A pinned one would leave the king in check. */
ALWAYS_INLINE bitboard chess_castling_rooks(const struct chess_position *pos,
                                            const struct chess_duties *duties, const enum color us)
{
    return pos->castling & pos->by_color[us] & ~duties->straight_pins;
}

#endif
