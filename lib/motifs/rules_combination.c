/*
 * Themes that take two moves of the solver's. Each rule is asked about the second: `move[-2]`
 * prepared it, and `move[-1]` is the opponent's reply.
 */
#include "motifs/rules.h"

#include "chess/moves.h"
#include "motifs/terms.h"

/* A capture of what stands on the target square, which en passant is not. */
static bool takes_on_target(const struct motif_ply *move)
{
    return motif_ply_captures(move) && move_kind(move->move) != MOVE_EN_PASSANT;
}

static bool crosses(const struct motif_ply *move, int square)
{
    return square_is_between(square, move->from, move->to);
}

static bool covers(const struct chess_position *pos, int from, int square)
{
    return from != NO_SQUARE && board_has(motif_attacks_from(pos, from), square);
}

static bool is_skewer(const struct motif_ply *move)
{
    const struct motif_ply *reply = &move[-1];
    return takes_on_target(move) && crosses(move, reply->from) && reply->to != move->to &&
           chess_worth(reply->mover) > chess_worth(move->captured) &&
           term_is_in_danger(&reply->after, move->to) && !motif_ply_mates(move);
}

static bool is_capture_of_trapped(const struct motif_ply *move)
{
    return takes_on_target(move) && move->captured != PAWN &&
           term_is_trapped(&move[-2].after, move[-1].to == move->to ? move[-1].from : move->to);
}

static bool abandons(const struct motif_ply *reply, const struct motif_ply *move)
{
    const struct chess_position *before = &reply[-1].after;
    const bool held_pawn = motif_ply_promotes(move) &&
                           square_file(reply->from) == square_file(move->to) &&
                           covers(before, reply->from, move->from);
    return (held_pawn || covers(before, reply->from, move->to)) &&
           !covers(&reply->after, reply->to, move->to);
}

static bool is_deflection(const struct motif_ply *move)
{
    const struct motif_ply *lure = &move[-2];
    const struct motif_ply *reply = &move[-1];
    /* A lure that takes too much is an exchange. The bar rises by a pawn for each kind of piece. */
    const bool offered = chess_worth(lure->captured) <= (int)lure->mover;
    return (takes_on_target(move) || motif_ply_promotes(move)) &&
           chess_worth(move->captured) <= chess_worth(move->mover) && offered &&
           (lure->checkers || reply->to == lure->to) && move->to != lure->to &&
           move->to != reply->to && abandons(reply, move);
}

/*
 * Whether `block` cut a slider off from the piece that `move` takes. If the blocker was a defender
 * itself, the piece falls because that one was driven away.
 */
static bool cut_off_defender(const struct motif_ply *block, const struct motif_ply *move)
{
    const struct chess_position *pos = &block[-1].after;
    bitboard defenders = chess_attackers(pos, move->after.turn, move->to, chess_occupied(pos));
    if (block->from == NO_SQUARE || board_has(defenders, block->from))
        return false;
    while (defenders)
        if (square_is_between(block->to, board_pop(&defenders), move->to))
            return true;
    return false;
}

static bool is_interference(const struct motif_ply *move)
{
    return takes_on_target(move) && move[-1].to != move->to &&
           (cut_off_defender(&move[-1], move) || cut_off_defender(&move[-2], move)) &&
           term_is_loose(&move[-1].after, move->to);
}

static bool is_clearance(const struct motif_ply *move)
{
    const struct motif_ply *clearing = &move[-2];
    if (!piece_slides(move->mover) || motif_ply_captures(move) || move[-1].checkers ||
        (move->checkers && move[-1].mover == KING))
        return false;
    return (clearing->from == move->to || crosses(move, clearing->from)) &&
           clearing->to != move->from && clearing->to != move->to &&
           !motif_ply_promotes(clearing) &&
           (!motif_ply_captures(clearing) || term_is_in_danger(&clearing->after, clearing->to));
}

static bool is_x_ray(const struct motif_ply *move)
{
    const struct motif_ply *reply = &move[-1];
    return move[-2].to == move->to && reply->to == move->to && reply->mover != KING &&
           crosses(move, reply->from);
}

static bool takes_loose_piece_cheaply(const struct motif_ply *move)
{
    return takes_on_target(move) && move->mover != KING && move[-1].to != move->to &&
           chess_worth(move->captured) <= chess_worth(move->mover) &&
           term_is_loose(&move[-1].after, move->to);
}

static bool is_capture_of_defender(const struct motif_ply *move)
{
    const struct motif_ply *removal = &move[-2];
    return takes_on_target(removal) && !removal->checkers && !removal[-1].checkers &&
           removal->to != move->from && covers(&removal[-1].after, removal->to, move->to) &&
           (takes_loose_piece_cheaply(move) || motif_ply_mates(move));
}

static bool is_attraction(const struct motif_line *line, int ply)
{
    const struct motif_ply *move = &line->plies[ply];
    const struct motif_ply *reply = &move[-1];
    if (reply->to != move[-2].to || !covers(&move->after, move->to, reply->to))
        return false;
    return reply->mover == KING || ((reply->mover == QUEEN || reply->mover == ROOK) &&
                                    ply + 2 <= line->length && move[2].to == reply->to);
}

static bool has_attraction(const struct motif_line *line)
{
    for (int ply = 3; ply <= line->length; ply += 2)
        if (is_attraction(line, ply))
            return true;
    return false;
}

/* A recapture ends the search: whatever follows belongs to the exchange. */
static bool has_uncovered_capture(const struct motif_line *line)
{
    for (int ply = 3; ply <= line->length; ply += 2) {
        const struct motif_ply *move = &line->plies[ply];
        const struct motif_ply *opener = &move[-2];
        if (!motif_ply_captures(move))
            continue;
        if (move[-1].to == move->to)
            return false;
        if (crosses(move, opener->from) && opener->to != move->to && opener->to != move->from &&
            move_kind(opener->move) != MOVE_CASTLING)
            return true;
    }
    return false;
}

static bool is_legal_in(const struct chess_position *pos, chess_move move)
{
    chess_move moves[CHESS_MAX_MOVES];
    for (int i = chess_generate(pos, moves) - 1; i >= 0; i--)
        if (moves[i] == move)
            return true;
    return false;
}

static bool has_intermezzo(const struct motif_line *line)
{
    for (int ply = 3; ply <= line->length; ply += 2) {
        const struct motif_ply *move = &line->plies[ply];
        const struct motif_ply *loss = &move[-3];
        if (motif_ply_captures(move) && move[-2].to != move->to &&
            !covers(&move[-2].after, move[-1].from, move->to))
            return loss->to == move->to && motif_ply_captures(loss) &&
                   is_legal_in(&loss->after, move->move);
    }
    return false;
}

void themes_of_combinations(struct theme_set *themes, const struct motif_line *line)
{
    static const struct theme_move_rule rules[] = {
        { THEME_SKEWER, is_skewer },
        { THEME_TRAPPED_PIECE, is_capture_of_trapped },
        { THEME_DEFLECTION, is_deflection },
        { THEME_INTERFERENCE, is_interference },
        { THEME_CLEARANCE, is_clearance },
        { THEME_X_RAY_ATTACK, is_x_ray },
        { THEME_CAPTURING_DEFENDER, is_capture_of_defender },
    };
    if (line->length < 3)
        return;
    themes_of_moves(themes, rules, COUNT_OF(rules), &line->plies[3], motif_line_finish(line));
    if (has_attraction(line))
        theme_set_add(themes, THEME_ATTRACTION);
    if (has_uncovered_capture(line))
        theme_set_add(themes, THEME_DISCOVERED_ATTACK);
    if (has_intermezzo(line))
        theme_set_add(themes, THEME_INTERMEZZO);
}
