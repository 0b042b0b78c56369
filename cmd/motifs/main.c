#include "motifs/verbs.h"

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = { &motifs_run_verb, &motifs_puzzles_verb, NULL };
    static const struct cli_program program = {
        .name = "motifs",
        .summary = "name the tactics in a line, a position or a game, and say why",
        .verbs = verbs,
    };
    return cli_main(&program, argc, argv);
}
