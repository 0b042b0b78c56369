#include <inttypes.h>

#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "pgn/verbs.h"

static void check_game(struct cli_record *record, void *context)
{
    const struct pgn_read_options *reading = context;
    cli_read_game(record, *reading);
}

static enum status write_count(struct sink *sink, const struct cli_totals *totals, void *context,
                               struct error *err)
{
    (void)context;
    struct buffer line = { 0 };
    if (totals->json)
        buffer_printf(&line, "{\"games\":%" PRIu64 ",\"refused\":%" PRIu64 "}\n", totals->sound,
                      totals->refused);
    else if (sink->terminal)
        buffer_printf(&line, "%" PRIu64 " good game%s, %" PRIu64 " bad\n", totals->sound,
                      cli_plural(totals->sound), totals->refused);
    else
        buffer_printf(&line, "%" PRIu64 "\n", totals->sound);
    return sink_write_and_release(sink, &line, err);
}

static enum cli_exit run(const struct cli_args *args)
{
    struct pgn_read_options reading = cli_read_options(args);
    reading.skip_comments = true;
    const struct cli_job job = {
        .context = &reading, .usual_format = FORMAT_PGN, .handle = check_game, .finish = write_count
    };
    return cli_run(args, &job);
}

const struct cli_verb pgn_check_verb = {
    .name = "check",
    .operands = "[INPUT...]",
    .summary = "verify every move, and count the good games",
    .examples = "pgn check games.pgn\n"
                "pgn check --rejects bad.pgn *.pgn.gz\n",
    .options = { cli_any_game_options, cli_pieces_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
