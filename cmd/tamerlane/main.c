#include "tamerlane/rules.h"
#include "tamerlane/text.h"
#include "tamerlane/verbs.h"

static void swap_colors(struct game_position *pos)
{
    tam_swap_colors(tam_in(pos));
}

static const struct cli_game game = {
    .rules = tamerlane_rules,
    .look = tamerlane_look,
    .square_example = "f3",
    .put_example = "Gf5, PRa9 or kk10",
    .put_move = tamerlane_put_move,
    .draw = tamerlane_draw,
    .add_caption = tamerlane_add_caption,
    .swap_colors = swap_colors,
    .edit_more = tamerlane_edit_more,
};

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = {
        &tamerlane_check_verb,
        &tamerlane_moves_verb,
        &tamerlane_apply_verb,
        &tamerlane_show_verb,
        &tamerlane_edit_verb,
        &tamerlane_new_verb,
        &tamerlane_analyze_verb,
        &tamerlane_play_verb,
        &tamerlane_view_verb,
        &tamerlane_match_verb,
        &tamerlane_rules_verb,
        &tamerlane_tour_verb,
        NULL,
    };
    static const struct cli_program program = {
        .name = "tamerlane",
        .summary = "the great chess of Timur: its rules, positions, games and engine",
        .examples = "tamerlane rules giraffe\n"
                    "tamerlane show startpos\n"
                    "tamerlane analyze --lines 3 startpos\n"
                    "tamerlane apply --moves 'f3f4 f8f7' startpos | tamerlane moves\n",
        .verbs = verbs,
        .game = &game,
    };
    return cli_main(&program, argc, argv);
}
