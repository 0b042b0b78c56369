#include "analyze/verbs.h"

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = {
        &analyze_run_verb,
        &analyze_play_verb,
        &analyze_uci_verb,
        &analyze_match_verb,
        &analyze_suite_verb,
        &analyze_endgame_verb,
        &analyze_explore_verb,
        &analyze_predict_verb,
        &analyze_report_verb,
        &analyze_config_verb,
        NULL,
    };
    static const struct cli_program program = {
        .name = "analyze",
        .summary = "annotate games and analyse positions with a chess engine",
        .verbs = verbs,
    };
    return cli_main(&program, argc, argv);
}
