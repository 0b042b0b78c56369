/* The verbs that use the screen. */
#include "checkers/verbs.h"
#include "cli/tables.h"
#include "endgame/checkers_tables.h"
#include "screen/verbs.h"

static enum cli_exit sit(const struct cli_args *args, const struct endgame_tables *tables)
{
    const bool plays = args->verb == &checkers_play_verb;
    return (plays ? screen_play : screen_view)(args, checkers_look(),
                                               endgame_tables_oracle(tables));
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, checkers_endgames(), sit);
}

const struct cli_verb checkers_play_verb = {
    .name = "play",
    .operands = "[POSITION]",
    .summary = "play a game against the engine, or another person",
    .examples = "checkers play\n"
                "checkers play --side white --level hard -o games.pdn\n",
    .options = { screen_play_options, cli_tables_options, SCREEN_OPTIONS },
    .run = run,
};

const struct cli_verb checkers_view_verb = {
    .name = "view",
    .operands = "[INPUT...]",
    .summary = "step through games on a board, and analyse them",
    .examples = "checkers view --lines 3 games.pdn\n",
    .options = { screen_view_options, cli_tables_options, SCREEN_OPTIONS },
    .run = run,
};
