#include "checkers/verbs.h"

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = {
        &checkers_check_verb,   &checkers_moves_verb,
        &checkers_apply_verb,   &checkers_show_verb,
        &checkers_edit_verb,    &checkers_new_verb,
        &checkers_analyze_verb, &checkers_endgame_verb,
        &checkers_play_verb,    &checkers_view_verb,
        &checkers_match_verb,   &checkers_rules_verb,
        &checkers_tour_verb,    NULL,
    };
    static const struct cli_program program = {
        .name = "checkers",
        .summary = "American checkers: its rules, positions, games, engine and endgames",
        .examples = "checkers rules\n"
                    "checkers apply --moves '11-15 23-19' startpos | checkers show\n"
                    "checkers analyze games.pdn > annotated.pdn\n"
                    "checkers endgame probe W:WK23,K27:B12,K28\n",
        .verbs = verbs,
        .game = &checkers_game,
    };
    return cli_main(&program, argc, argv);
}
