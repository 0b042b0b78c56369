#include "cli/match.h"

#include "analyze/verbs.h"
#include "cli/tables.h"
#include "endgame/chess_tables.h"

static enum cli_exit play(const struct cli_args *args, const struct endgame_tables *tables)
{
    return cli_run_match(args,
                         (struct cli_match_extras){ .oracle = endgame_tables_oracle(tables) });
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_with_tables(args, chess_endgames(), play);
}

const struct cli_verb analyze_match_verb = {
    .name = "match",
    .operands = CLI_MATCH_OPERANDS,
    .summary = "play two engines against each other, and rate the result",
    .about = "An engine is `builtin`, `human:RATING`, a profile from the settings, or a UCI\n"
             "command. With only one named, the built-in engine plays it. The score is the\n"
             "first engine's.\n",
    .examples = "analyze match --tc 2+0.02 --book openings.epd -o games.pgn builtin glaurung\n"
                "analyze match --tc 10+0.1 --book openings.epd --sprt 0,5 ./new ./old\n"
                "analyze match --games 10 builtin:hard builtin:medium\n",
    .options = { CLI_MATCH_OPTIONS, cli_engine_log_options, cli_tables_options },
    .run = run,
};
