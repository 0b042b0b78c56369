#include "fen/verbs.h"

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = {
        &fen_check_verb, &fen_moves_verb, &fen_apply_verb, &fen_info_verb,
        &fen_show_verb,  &fen_edit_verb,  &fen_new_verb,   NULL,
    };
    static const struct cli_program program = {
        .name = "fen",
        .summary = "check, question, change and draw chess positions",
        .examples = "fen check positions.epd\n"
                    "fen moves --san startpos\n"
                    "fen apply --moves 'e4 e5 Nf3' startpos | fen show\n",
        .verbs = verbs,
    };
    return cli_main(&program, argc, argv);
}
