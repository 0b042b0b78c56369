#include "analyze/run.h"

#include <stdlib.h>

#include "analyze/verbs.h"
#include "cli/builtin.h"
#include "cli/config.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "cli/terminal.h"

enum { OPTION_FROM_EVALS, OPTION_MOTIFS };
static const struct cli_option options[] = {
    [OPTION_FROM_EVALS] = { .name = "from-evals",
                            .help = "judge the moves by the [%eval] they already have, with no "
                                    "engine" },
    [OPTION_MOTIFS] = { .name = "motifs", .help = "name the tactics too, as `motifs` would" },
    { 0 },
};

static void handle(struct cli_record *record, void *context)
{
    struct analyze_run *run = context;
    if (record->is_game) {
        analyze_game(record, run);
    } else if (!run->from_evals) {
        analyze_position(record, run);
    } else {
        struct error err;
        error_set(&err, STATUS_INVALID, "--from-evals needs games, and this is a position");
        cli_refuse(record, &err);
    }
}

static void retire(int worker, void *context)
{
    struct analyze_run *run = context;
    review_release(&run->reviews[worker]);
    if (!run->from_evals)
        engine_pool_retire(&run->engines.pool, worker);
}

static enum cli_exit run_job(const struct cli_args *args, struct analyze_run *run, int jobs)
{
    run->reviews = calloc((size_t)jobs, sizeof *run->reviews);
    if (!run->reviews)
        return cli_fail(args, "out of memory");
    const struct cli_job job = {
        .context = run,
        .usual_format = FORMAT_PGN,
        .slow = !run->from_evals,
        .passes_bad_games = true,
        .jobs = jobs,
        .handle = handle,
        .retire = retire,
    };
    struct error err;
    const enum cli_exit status = cli_load_openings(&run->openings, args, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_fail(args, "%s", err.text);
    openings_release(&run->openings);
    free(run->reviews);
    return status;
}

static enum cli_exit run_verb(const struct cli_args *args)
{
    struct analyze_run run = {
        .from_evals = cli_has(args, &options[OPTION_FROM_EVALS]),
        .motifs = cli_has(args, &options[OPTION_MOTIFS]),
        .terminal = terminal_gets_output(args),
        .color = terminal_wants_color(args),
        .position_reading = { .variant = cli_variant(args) },
        .game_reading = cli_read_options(args),
        .style = cli_style(args, true),
    };
    if (run.from_evals)
        return run_job(args, &run, cli_jobs(args));
    struct error err;
    const enum cli_exit status = cli_engines_open(&run.engines, args, &err) == STATUS_OK
                                     ? run_job(args, &run, run.engines.pool.size)
                                     : cli_fail(args, "%s", err.text);
    cli_engines_close(&run.engines);
    return status;
}

const struct cli_verb analyze_run_verb = {
    .operands = "[INPUT...]",
    .summary = "annotate games and analyse positions",
    .about = "A game gets an evaluation for each move, ?! ? ?? with the better line, and each\n"
             "player's accuracy. Its own comments, glyphs and variations stay. A position\n"
             "gets the engine's best lines: as EPD, as JSON, or as a table on a terminal.\n",
    .examples = "analyze games.pgn > annotated.pgn\n"
                "analyze --nodes 1000000 -o games.pgn games.pgn\n"
                "analyze --lines 3 startpos\n"
                "pgn fen --json game.pgn | analyze --depth 12 --lines 3\n",
    .options = { cli_engine_options, cli_builtin_options, cli_engine_log_options, options,
                 CLI_GAME_OPTIONS, cli_openings_options, cli_style_options, cli_variant_options,
                 CLI_PIPELINE_OPTIONS },
    .run = run_verb,
};
