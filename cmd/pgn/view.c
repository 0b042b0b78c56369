#include "pgn/verbs.h"
#include "screen/verbs.h"

static enum cli_exit run(const struct cli_args *args)
{
    return screen_view(args, chess_look(), NULL);
}

const struct cli_verb pgn_view_verb = {
    .name = "view",
    .operands = "[INPUT...]",
    .summary = "step through games on a board, and analyse them",
    .about = "The arrow keys step, and F1 lists the commands. A move of your own starts a\n"
             "variation. No input is changed unless you save over it.\n",
    .examples = "pgn view games.pgn\n"
                "analyze game.pgn | pgn view --lines 3\n",
    .options = { screen_view_options, SCREEN_OPTIONS },
    .run = run,
};
