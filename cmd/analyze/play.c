#include "analyze/verbs.h"
#include "cli/tables.h"
#include "endgame/chess_tables.h"
#include "screen/verbs.h"

static enum cli_exit play(const struct cli_args *args, const struct endgame_tables *tables)
{
    return screen_play(args, chess_look(), endgame_tables_oracle(tables));
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, chess_endgames(), play);
}

const struct cli_verb analyze_play_verb = {
    .name = "play",
    .operands = "[POSITION]",
    .summary = "play a game against an engine, or another person",
    .about = "A terminal gets a board, and F1 lists the commands. Otherwise it is a dialogue\n"
             "of a move or a command on each line.\n",
    .examples = "analyze play\n"
                "analyze play --side black --level casual --clock 5+3 -o games.pgn\n"
                "analyze play --continue games.pgn\n",
    .options = { screen_play_options, screen_elo_options, CHESS_SCREEN_OPTIONS,
                 cli_tables_options },
    .run = run,
};
