#include "motifs/find.h"

#include "chess/moves.h"
#include "motifs/threats.h"

/* In castling it is the rook that comes into play. */
static int active_square(const struct motif_ply *move)
{
    return move_kind(move->move) == MOVE_CASTLING
               ? castling_rook_target(move->from, move_to(move->move))
               : move->to;
}

static int victim_square(const struct motif_ply *move)
{
    return move->to -
           (move_kind(move->move) == MOVE_EN_PASSANT ? pawn_step(motif_ply_side(move)) : 0);
}

static void find_plain(struct motif_list *list, int ply, const struct motif_ply *move)
{
    if (motif_ply_captures(move))
        motif_list_add(list, motif_of_pair(MOTIF_CAPTURE, ply, move->from, victim_square(move)));
    if (move_kind(move->move) == MOVE_EN_PASSANT)
        motif_list_add(list, motif_of_pair(MOTIF_EN_PASSANT, ply, move->from, victim_square(move)));
    if (motif_ply_promotes(move))
        motif_list_add(list, motif_of_group(MOTIF_PROMOTION, ply, move->to, &move->after, 0));
    if (move_kind(move->move) == MOVE_CASTLING)
        motif_list_add(list, motif_of_pair(MOTIF_CASTLING, ply, move->to, active_square(move)));
}

static struct motif check_by(enum motif_kind kind, int ply, const struct chess_position *pos,
                             bitboard checkers)
{
    struct motif motif = { .kind = kind, .ply = ply };
    motif_add_men(&motif, pos, checkers);
    motif_add_men(&motif, pos, chess_pieces(pos, pos->turn, KING));
    return motif;
}

static void find_checks(struct motif_list *list, int ply, const struct motif_ply *move, bool mate)
{
    const struct chess_position *pos = &move->after;
    const bitboard uncovered = move->checkers & ~board_of(active_square(move));
    motif_list_add(list, check_by(mate ? MOTIF_CHECKMATE : MOTIF_CHECK, ply, pos, move->checkers));
    if (uncovered)
        motif_list_add(list, check_by(MOTIF_DISCOVERED_CHECK, ply, pos, uncovered));
    if (board_has_several(move->checkers))
        motif_list_add(list, check_by(MOTIF_DOUBLE_CHECK, ply, pos, move->checkers));
}

static void find_discovered_attacks(struct motif_list *list, int ply, const struct motif_ply *move)
{
    const struct chess_position *pos = &move->after;
    const struct chess_position *before = &move[-1].after;
    bitboard sliders =
        motif_sliders(pos) & pos->by_color[before->turn] & ~board_of(active_square(move));
    while (sliders) {
        const int slider = board_pop(&sliders);
        const bitboard opened = motif_attacks_from(pos, slider) &
                                ~motif_attacks_from(before, slider) &
                                motif_officers(pos, pos->turn);
        const bitboard targets = opened ? threat_targets(pos, slider, opened) : 0;
        if (targets && threat_is_secure(pos, slider))
            motif_list_add(list,
                           motif_of_group(MOTIF_DISCOVERED_ATTACK, ply, slider, pos, targets));
    }
}

/* Whether the opponent gets as much on another square: by the reply, if the line has one. */
static bool is_paid_for(const struct motif_line *line, int ply)
{
    const struct motif_ply *move = &line->plies[ply];
    const struct chess_position *pos = &move->after;
    const int taken = chess_worth(move->captured);
    if (ply < line->length)
        return move[1].to != move->to && chess_worth(move[1].captured) >= taken &&
               chess_exchange_move(pos, move[1].move) > 0;
    for (bitboard set = motif_officers(pos, motif_ply_side(move)) & ~board_of(move->to); set;) {
        const int square = board_pop(&set);
        if (motif_worth_at(pos, square) >= taken && chess_best_capture(pos, square).gain > 0)
            return true;
    }
    return false;
}

/* Neither half of a trade wins anything. */
static void find_material_won(struct motif_list *list, const struct motif_line *line, int ply)
{
    const struct motif_ply *move = &line->plies[ply];
    const int owed = move[-1].to == move->to ? chess_worth(move[-1].captured) : 0;
    struct motif motif = motif_of_pair(MOTIF_MATERIAL_WON, ply, move->from, victim_square(move));
    motif.gain = chess_exchange_move(&move[-1].after, move->move) - owed;
    if (motif.gain > 0 && !motif_line_takes_back(line, ply) && !is_paid_for(line, ply))
        motif_list_add(list, motif);
}

/* The mover could have mated already, or has only stepped out of a check that put the mate off. */
static bool mate_stood(int ply, const struct motif_ply *move)
{
    return threat_mate_in_one(&move[-1].after) != CHESS_NO_MOVE ||
           (ply > 1 && move[-1].checkers && threat_of_mate(&move[-2].after) != CHESS_NO_MOVE);
}

static void find_mate_threat(struct motif_list *list, int ply, const struct motif_ply *move)
{
    const chess_move threat = threat_of_mate(&move->after);
    struct motif motif = motif_of_pair(MOTIF_MATE_THREAT, ply, move_from(threat), move_to(threat));
    motif.threat = threat;
    if (threat != CHESS_NO_MOVE && !mate_stood(ply, move))
        motif_list_add(list, motif);
}

static int material_gained(const struct motif_ply *move)
{
    return chess_worth(move->captured) +
           (motif_ply_promotes(move) ? chess_worth(move->mover) - chess_worth(PAWN) : 0);
}

void motifs_of_move(struct motif_list *list, const struct motif_line *line, int ply)
{
    const struct motif_ply *move = &line->plies[ply];
    const struct chess_position *pos = &move->after;
    const struct chess_position *before = &move[-1].after;
    if (move->move == CHESS_NULL_MOVE)
        return;
    const bool ends_game = ply == line->length && !chess_can_move(pos);
    find_plain(list, ply, move);
    if (move->checkers)
        find_checks(list, ply, move, ends_game);
    if (ends_game)
        return;
    if (motif_ply_captures(move))
        find_material_won(list, line, ply);
    threat_find_fork(list, ply, pos, active_square(move));
    threat_find_lineups(list, ply, pos, before->turn, before);
    find_discovered_attacks(list, ply, move);
    threat_find_trapped(list, ply, pos, pos->turn, before);
    find_mate_threat(list, ply, move);
    threat_find_hanging(list, ply, pos, before->turn, material_gained(move));
}
