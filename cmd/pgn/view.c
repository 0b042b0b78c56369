#include "cli/tables.h"
#include "endgame/chess_tables.h"
#include "pgn/verbs.h"
#include "screen/verbs.h"

static enum cli_exit view(const struct cli_args *args, const struct endgame_tables *tables)
{
    return screen_view(args, chess_look(), endgame_tables_oracle(tables));
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, chess_endgames(), view);
}

const struct cli_verb pgn_view_verb = {
    .name = "view",
    .operands = "[INPUT...]",
    .summary = "step through games on a board, and analyse them",
    .about = "The arrow keys step, and F1 lists the commands. A move of your own starts a\n"
             "variation. No input is changed unless you save over it.\n",
    .examples = "pgn view games.pgn\n"
                "analyze game.pgn | pgn view --lines 3\n",
    .options = { screen_view_options, CHESS_SCREEN_OPTIONS, cli_tables_options },
    .run = run,
};
