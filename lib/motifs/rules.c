#include "motifs/rules.h"

#include "motifs/mate.h"

void themes_of_moves(struct theme_set *themes, const struct theme_move_rule *rules, size_t count,
                     const struct motif_ply *first, const struct motif_ply *last)
{
    for (ptrdiff_t ply = 0; ply <= last - first; ply += 2)
        for (size_t i = 0; i < count; i++)
            if (rules[i].holds(&first[ply]))
                theme_set_add(themes, rules[i].theme);
}

void themes_add_mate_in(struct theme_set *themes, int moves)
{
    theme_set_add(themes, THEME_MATE);
    theme_set_add(themes, moves < 5 ? (enum theme)(THEME_MATE_IN_1 + moves - 1) : THEME_MATE_IN_5);
}

void themes_of_mate(struct theme_set *themes, const struct motif_ply *move)
{
    const struct chess_position *pos = &move->after;
    const int king = chess_king(pos, pos->turn);
    const struct mate mate = {
        .pos = pos,
        .winner = motif_ply_side(move),
        .king = king,
        .ring = chess_reach[KING][king],
        .own = pos->by_color[pos->turn],
        .checkers = move->checkers,
        .landed = move->to,
        .mover = move->mover,
    };
    mate_add_classic_name(themes, &mate);
    mate_add_newer_names(themes, &mate);
}

/* No rule has a meaning for a move that is not made, so the line ends at the solver's first pass.
 */
static int length_before_pass(const struct motif_line *line)
{
    for (int ply = 1; ply <= line->length; ply += 2)
        if (line->plies[ply].move == CHESS_NULL_MOVE)
            return ply - 1;
    return line->length;
}

/* These praise a move for what it leads to, which is nothing for a solver who ends up mated. */
static void drop_praise(struct theme_set *themes)
{
    theme_set_remove(themes, THEME_DEFENSIVE_MOVE);
    theme_set_remove(themes, THEME_QUIET_MOVE);
    theme_set_remove(themes, THEME_SACRIFICE);
}

struct theme_set themes_of_line(const struct motif_line *line)
{
    struct theme_set themes = { 0 };
    struct motif_line played = *line;
    played.length = length_before_pass(line);
    if (played.length == 0)
        return themes;
    themes_of_single_moves(&themes, &played);
    themes_of_combinations(&themes, &played);
    const struct motif_ply *finish = motif_line_finish(&played);
    if (motif_ply_mates(finish)) {
        themes_add_mate_in(&themes, (played.length + 1) / 2);
        themes_of_mate(&themes, finish);
    }
    themes_of_whole_line(&themes, &played);
    if (line->length % 2 == 0 && motif_ply_mates(&line->plies[line->length]))
        drop_praise(&themes);
    return themes;
}
