/* The verbs that use the screen. */
#include "checkers/databases.h"
#include "checkers/verbs.h"
#include "cli/report.h"
#include "screen/verbs.h"

static enum cli_exit run(const struct cli_args *args)
{
    struct databases databases = { 0 };
    struct error err;
    const bool plays = args->verb == &checkers_play_verb;
    const enum cli_exit status = databases_open(&databases, args, &err) == STATUS_OK
                                     ? (plays ? screen_play : screen_view)(
                                           args, checkers_look(), databases_oracle(&databases))
                                     : cli_fail(args, "%s", err.text);
    databases_close(&databases, args);
    return status;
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
