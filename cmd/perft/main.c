#include "perft/verbs.h"

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = { &perft_count_verb,    &perft_divide_verb,
                                                    &perft_suite_verb,    &perft_bisect_verb,
                                                    &perft_generate_verb, NULL };
    static const struct cli_program program = {
        .name = "perft",
        .summary = "count lines of play, and find the faults in a move generator",
        .verbs = verbs,
    };
    return cli_main(&program, argc, argv);
}
