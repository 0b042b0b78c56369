#include "motifs/terms.h"

#include "chess/legal.h"
#include "chess/moves.h"

bool term_is_loose(const struct chess_position *pos, int square)
{
    if (motif_defenders_of(pos, square))
        return false;
    for (bitboard set = motif_attackers_of(pos, square) & motif_sliders(pos); set;)
        if (chess_attackers(pos, chess_color_at(pos, square), square,
                            chess_occupied(pos) ^ board_of(board_pop(&set))))
            return false;
    return true;
}

bool term_is_in_danger(const struct chess_position *pos, int square)
{
    const bitboard attackers = motif_attackers_of(pos, square);
    for (bitboard set = attackers; set;)
        if (motif_worth_at(pos, board_pop(&set)) < motif_worth_at(pos, square))
            return true;
    return attackers && term_is_loose(pos, square);
}

bitboard term_pinned(const struct chess_position *pos)
{
    const struct chess_duties duties = chess_duties_of(pos, pos->turn);
    return (duties.straight_pins | duties.diagonal_pins) & pos->by_color[pos->turn];
}

static bool escapes_to(const struct chess_position *pos, int from, int to)
{
    if (motif_worth_at(pos, to) >= motif_worth_at(pos, from))
        return true;
    struct chess_position next = *pos;
    chess_play(&next, move_make(from, to, chess_piece_at(pos, from), MOVE_PLAIN));
    return !term_is_in_danger(&next, to);
}

bool term_is_trapped(const struct chess_position *pos, int square)
{
    if (!board_has(motif_officers(pos, pos->turn), square) || !term_is_in_danger(pos, square) ||
        chess_checkers(pos) || board_has(term_pinned(pos), square))
        return false;
    for (bitboard set = motif_attacks_from(pos, square) & ~pos->by_color[pos->turn]; set;)
        if (escapes_to(pos, square, board_pop(&set)))
            return false;
    return true;
}
