#include "cli/games.h"
#include "cli/pipeline.h"
#include "pgn/verbs.h"

static void convert_game(struct cli_record *record, void *context)
{
    const struct pgn_read_options *reading = context;
    struct pgn_game *game = cli_read_game(record, *reading);
    record->json = true;
    if (game)
        cli_write_game(record, game, NULL);
}

static enum cli_exit run(const struct cli_args *args)
{
    struct pgn_read_options reading = cli_read_options(args);
    const struct cli_job job = { .context = &reading,
                                 .usual_format = FORMAT_PGN,
                                 .handle = convert_game };
    return cli_run(args, &job);
}

const struct cli_verb pgn_json_verb = {
    .name = "json",
    .operands = "[INPUT...]",
    .summary = "write each game as a line of JSON",
    .about = "Nothing is lost: `pgn fmt` turns the records back into the same PGN.\n",
    .examples = "pgn json games.pgn | jq -r .tags.White\n"
                "pgn json games.pgn | jq -c 'select(.moves | length < 40)' | pgn fmt\n",
    .options = { cli_any_game_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
