/* Themes that only the whole line shows. */
#include "motifs/rules.h"

#include "motifs/terms.h"

static enum color solver_of(const struct motif_line *line)
{
    return motif_line_first(line)->turn;
}

static int balance_after(const struct motif_line *line, int ply)
{
    return chess_balance(&line->plies[ply].after, solver_of(line));
}

static bool takes_hanging_piece(const struct motif_line *line)
{
    const struct motif_ply *move = &line->plies[1];
    const struct motif_ply *setup = &line->plies[0];
    if (!motif_ply_captures(move) || move->captured == PAWN ||
        !term_is_loose(&setup->after, move->to))
        return false;
    if (setup->to == move->to && chess_worth(setup->captured) >= chess_worth(move->captured))
        return false;
    return line->length < 3 || balance_after(line, 3) >= balance_after(line, 1);
}

static bool is_sacrifice(const struct motif_line *line)
{
    bool behind = false;
    for (int ply = 3; ply <= line->length; ply += 2) {
        if (motif_ply_promotes(&line->plies[ply - 1]))
            return false;
        behind |= balance_after(line, ply) <= balance_after(line, 0) - 2;
    }
    return behind;
}

static bool attacks_f2_f7(const struct motif_line *line)
{
    for (int ply = 1; ply <= line->length; ply += 2) {
        const struct motif_ply *move = &line->plies[ply];
        const int rank = square_rank(move->to);
        if (motif_ply_captures(move) && square_file(move->to) == FILE_F && (rank == 1 || rank == 6))
            return chess_king(&move->after, move->after.turn) ==
                   square_at(FILE_E, rank == 1 ? 0 : 7);
    }
    return false;
}

static bool hunts_exposed_king(const struct motif_line *line)
{
    const struct chess_position *pos = motif_line_first(line);
    const enum color them = color_other(pos->turn);
    const int king = chess_king(pos, them);
    const bitboard behind = board_forward(board_rank(square_rank(king)), pos->turn);
    if (square_rank_for(them, king) > 2 ||
        (chess_reach[KING][king] & ~behind & chess_pieces(pos, them, PAWN)))
        return false;
    for (int ply = 3; ply + 2 <= line->length; ply += 2)
        if (line->plies[ply].checkers)
            return true;
    return false;
}

/* Checks and captures near the corner count for an attack there, and moves far away against it. */
static bool presses_on(const struct motif_line *line, int corner)
{
    int checks = 0;
    int pressure = 0;
    for (int ply = 1; ply <= line->length; ply += 2) {
        const struct motif_ply *move = &line->plies[ply];
        const int distance = square_distance(corner, move->to);
        checks += move->checkers != 0;
        pressure += (motif_ply_captures(move) && distance <= 3) - (distance >= 5);
    }
    return checks > 0 && checks + pressure >= 2;
}

static bool attacks_wing(const struct motif_line *line, enum file edge, int width, int least_men)
{
    const struct chess_position *pos = motif_line_first(line);
    const enum color them = color_other(pos->turn);
    const int king = chess_king(pos, them);
    const int corner = square_at((int)edge, rank_for(them, 0));
    return square_rank_for(them, king) == 0 && square_distance(king, corner) < width &&
           board_count(chess_occupied(pos)) >= least_men && presses_on(line, corner);
}

static bool attacks_kingside(const struct motif_line *line)
{
    return attacks_wing(line, FILE_H, 2, 20);
}

static bool attacks_queenside(const struct motif_line *line)
{
    return attacks_wing(line, FILE_A, 3, 18);
}

/* THEME_COUNT if the material has no name. */
static enum theme ending_of(const struct chess_position *pos)
{
    static const enum theme alone[] = { [KNIGHT] = THEME_KNIGHT_ENDGAME,
                                        [BISHOP] = THEME_BISHOP_ENDGAME,
                                        [ROOK] = THEME_ROOK_ENDGAME,
                                        [QUEEN] = THEME_QUEEN_ENDGAME };
    const bitboard officers = motif_officers(pos, WHITE) | motif_officers(pos, BLACK);
    if (!officers)
        return THEME_PAWN_ENDGAME;
    for (enum piece piece = KNIGHT; piece <= QUEEN; piece++)
        if (officers == pos->by_piece[piece])
            return alone[piece];
    return officers == chess_straight_sliders(pos) && !board_has_several(pos->by_piece[QUEEN])
               ? THEME_QUEEN_ROOK_ENDGAME
               : THEME_COUNT;
}

static enum theme length_of(const struct motif_line *line)
{
    static const enum theme lengths[] = { THEME_ONE_MOVE, THEME_SHORT, THEME_LONG };
    const size_t further_moves = (size_t)(line->length - 1) / 2;
    return further_moves < COUNT_OF(lengths) ? lengths[further_moves] : THEME_VERY_LONG;
}

void themes_of_whole_line(struct theme_set *themes, const struct motif_line *line)
{
    static const struct {
        enum theme theme;
        bool (*holds)(const struct motif_line *line);
    } rules[] = {
        { THEME_HANGING_PIECE, takes_hanging_piece }, { THEME_SACRIFICE, is_sacrifice },
        { THEME_ATTACKING_F2_F7, attacks_f2_f7 },     { THEME_EXPOSED_KING, hunts_exposed_king },
        { THEME_KINGSIDE_ATTACK, attacks_kingside },  { THEME_QUEENSIDE_ATTACK, attacks_queenside },
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].holds(line))
            theme_set_add(themes, rules[i].theme);
    /* These two already say what the checks were for. */
    if (theme_set_has(themes, THEME_FORK) || theme_set_has(themes, THEME_BACK_RANK_MATE)) {
        theme_set_remove(themes, THEME_KINGSIDE_ATTACK);
        theme_set_remove(themes, THEME_QUEENSIDE_ATTACK);
    }
    const enum theme ending = ending_of(motif_line_first(line));
    if (ending != THEME_COUNT && ending == ending_of(&line->plies[1].after))
        theme_set_add(themes, ending);
    theme_set_add(themes, length_of(line));
}
