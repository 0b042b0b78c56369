/* Themes that one move shows. In each rule `move[-1]` is the opponent's move before it. */
#include "motifs/rules.h"

#include "chess/legal.h"
#include "chess/moves.h"
#include "motifs/terms.h"

static bool is_fork_target(const struct motif_ply *move, int square)
{
    const struct chess_position *pos = &move->after;
    return motif_worth_at(pos, square) > chess_worth(move->mover) ||
           (term_is_loose(pos, square) && !board_has(motif_attacks_from(pos, square), move->to));
}

static bool is_fork(const struct motif_ply *move)
{
    const struct chess_position *pos = &move->after;
    bitboard attacked =
        motif_attacks_from(pos, move->to) & pos->by_color[pos->turn] & ~pos->by_piece[PAWN];
    if (move->mover == KING || !board_has_several(attacked) || term_is_in_danger(pos, move->to))
        return false;
    int targets = 0;
    while (attacked)
        targets += is_fork_target(move, board_pop(&attacked));
    return targets >= 2;
}

static bool pin_stops_capture(const struct chess_position *pos, int pinned, bitboard line)
{
    bitboard prey = motif_attacks_from(pos, pinned) & pos->by_color[color_other(pos->turn)] & ~line;
    while (prey) {
        const int square = board_pop(&prey);
        if (motif_worth_at(pos, square) > motif_worth_at(pos, pinned) || term_is_loose(pos, square))
            return true;
    }
    return false;
}

/* Where it could go if it were not pinned. */
static bitboard free_targets(const struct chess_position *pos, int square)
{
    const bitboard attacks = motif_attacks_from(pos, square);
    if (!board_has(pos->by_piece[PAWN], square))
        return attacks & ~pos->by_color[pos->turn];
    return (attacks & pos->by_color[color_other(pos->turn)]) |
           (board_forward(board_of(square), pos->turn) & ~chess_occupied(pos));
}

static bool pin_stops_escape(const struct chess_position *pos, int pinned, bitboard line)
{
    const int pinner = board_first(motif_attackers_of(pos, pinned) & line);
    return motif_worth_at(pos, pinner) < motif_worth_at(pos, pinned) ||
           (term_is_loose(pos, pinned) && !board_has(motif_attacks_from(pos, pinned), pinner) &&
            (free_targets(pos, pinned) & ~line));
}

static bool is_pin(const struct motif_ply *move)
{
    const struct chess_position *pos = &move->after;
    for (bitboard set = term_pinned(pos); set;) {
        const int pinned = board_pop(&set);
        const bitboard line = chess_line[chess_king(pos, pos->turn)][pinned];
        if (pin_stops_capture(pos, pinned, line) || pin_stops_escape(pos, pinned, line))
            return true;
    }
    return false;
}

static bool is_check_by_another_alone(const struct motif_ply *move)
{
    return move->checkers && !board_has(move->checkers, move->to);
}

/* Castling counts as a move of the king's, so its rook uncovers the check. */
static bool is_discovered_check(const struct motif_ply *move)
{
    return (move->checkers & ~board_of(move->to)) != 0;
}

static bool is_double_check(const struct motif_ply *move)
{
    return board_has_several(move->checkers);
}

static bool brings_pawn_to(const struct motif_ply *move, int rank)
{
    return move_piece(move->move) == PAWN &&
           square_rank_for(motif_ply_side(move), move->to) >= rank;
}

static bool is_advanced_pawn(const struct motif_ply *move)
{
    return brings_pawn_to(move, 6);
}

/* A rook or a bishop that mates does nothing that a queen would not. */
static bool is_under_promotion(const struct motif_ply *move)
{
    return motif_ply_promotes(move) && move->mover != QUEEN &&
           (move->mover == KNIGHT || !motif_ply_mates(move));
}

static bool is_en_passant(const struct motif_ply *move)
{
    return move_kind(move->move) == MOVE_EN_PASSANT;
}

static bool is_castling(const struct motif_ply *move)
{
    return move_kind(move->move) == MOVE_CASTLING;
}

static bool is_collinear(const struct motif_ply *move)
{
    const struct chess_position *pos = &move[-1].after;
    if (!piece_slides(move_piece(move->move)) || motif_ply_captures(move))
        return false;
    const bool straight = board_has(chess_reach[ROOK][move->from], move->to);
    bitboard rivals = motif_attacks_from(pos, move->from) & chess_line[move->from][move->to] &
                      pos->by_color[color_other(pos->turn)] &
                      (straight ? chess_straight_sliders(pos) : chess_diagonal_sliders(pos));
    while (rivals) {
        const int rival = board_pop(&rivals);
        if (chess_is_safe_after(pos, move->from, rival, board_of(rival), pos->turn))
            return true;
    }
    return false;
}

static bool is_calm(const struct motif_ply *move)
{
    return !move->checkers && !motif_ply_captures(move);
}

static bool threatens_nothing(const struct motif_ply *move)
{
    const struct chess_position *pos = &move->after;
    return is_calm(move) && !brings_pawn_to(move, 5) &&
           !(motif_attacks_from(pos, move->to) & pos->by_color[pos->turn]);
}

static bool is_quiet(const struct motif_ply *move)
{
    return !move[-1].checkers && move->mover != KING && threatens_nothing(move);
}

static bool had_a_choice(const struct motif_ply *move)
{
    chess_move moves[CHESS_MAX_MOVES];
    return chess_generate(&move[-1].after, moves) >= 3;
}

static bool is_defensive(const struct motif_line *line)
{
    const struct motif_ply *finish = motif_line_finish(line);
    if (threatens_nothing(finish) && had_a_choice(finish))
        return true;
    for (int ply = 1; ply <= line->length; ply += 2) {
        const struct motif_ply *move = &line->plies[ply];
        if (!is_calm(move) || !had_a_choice(move))
            return false;
        if (move[-1].checkers)
            return true;
    }
    return false;
}

void themes_of_single_moves(struct theme_set *themes, const struct motif_line *line)
{
    static const struct theme_move_rule anywhere[] = {
        { THEME_PIN, is_pin },
        { THEME_DISCOVERED_ATTACK, is_check_by_another_alone },
        { THEME_DISCOVERED_CHECK, is_discovered_check },
        { THEME_DOUBLE_CHECK, is_double_check },
        { THEME_ADVANCED_PAWN, is_advanced_pawn },
        { THEME_PROMOTION, motif_ply_promotes },
        { THEME_UNDER_PROMOTION, is_under_promotion },
        { THEME_EN_PASSANT, is_en_passant },
        { THEME_CASTLING, is_castling },
        { THEME_COLLINEAR_MOVE, is_collinear },
    };
    static const struct theme_move_rule with_a_sequel[] = {
        { THEME_FORK, is_fork },
        { THEME_QUIET_MOVE, is_quiet },
    };
    const struct motif_ply *first = &line->plies[1];
    const struct motif_ply *finish = motif_line_finish(line);
    themes_of_moves(themes, anywhere, COUNT_OF(anywhere), first, finish);
    themes_of_moves(themes, with_a_sequel, COUNT_OF(with_a_sequel), first, finish - 1);
    if (is_defensive(line))
        theme_set_add(themes, THEME_DEFENSIVE_MOVE);
}
