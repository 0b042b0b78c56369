/* Learns lib/checkers/network.bin from self-play. cmd/dev/train-checkers.sh has the whole recipe.
 */
#include "dev/train-checkers/verbs.h"

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = { &play_verb, &learn_verb, NULL };
    static const struct cli_program program = {
        .name = "train-checkers",
        .summary = "learn the checkers evaluation from self-play",
        .examples = "train-checkers play -o first.txt\n"
                    "train-checkers learn -o first.bin first.txt\n",
        .verbs = verbs,
    };
    return cli_main(&program, argc, argv);
}
