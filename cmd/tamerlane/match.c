#include "cli/match.h"

#include "tamerlane/verbs.h"

static enum cli_exit run(const struct cli_args *args)
{
    return cli_run_match(args, (struct cli_match_extras){ 0 });
}

const struct cli_verb tamerlane_match_verb = {
    .name = "match",
    .operands = CLI_MATCH_OPERANDS,
    .summary = "play the engine against itself at other settings, and rate the result",
    .about = "An engine is `builtin` with a level or options, or a profile from the settings.\n"
             "With only one named, the usual engine plays it. The score is the first engine's.\n",
    .examples = "tamerlane match --games 2 --nodes 20000 -o games.pgn\n"
                "tamerlane match --games 100 --nodes 5000 'builtin Evaluation=rulebook'\n"
                "tamerlane new --setup third | tamerlane match --book - builtin:easy\n",
    .options = { CLI_MATCH_OPTIONS },
    .run = run,
};
