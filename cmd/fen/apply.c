#include "cli/games.h"
#include "fen/verbs.h"

const struct cli_verb fen_apply_verb = {
    .name = "apply",
    .operands = "--moves MOVES [INPUT...]",
    .summary = "write the position after some moves",
    .about = "The moves may be in SAN, long algebraic or UCI.\n",
    .examples = "fen apply --moves 'e4 e5 Nf3' startpos\n"
                "fen apply --moves '1. d4 d5 2. c4' startpos | fen moves --san\n",
    .options = { cli_apply_options, cli_pieces_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = cli_run_apply,
};
