#include "analysis/run.h"

#include <stdlib.h>
#include <unistd.h>

#include "analysis/verb.h"
#include "cli/builtin.h"
#include "cli/config.h"
#include "cli/given.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "cli/terminal.h"

enum { OPTION_FROM_EVALS, OPTION_RESUME, OPTION_SHARD, OPTION_STREAM };
const struct cli_option analyze_options[] = {
    [OPTION_FROM_EVALS] = { .name = "from-evals",
                            .help = "judge the moves by the [%eval] they already have, with no "
                                    "engine" },
    [OPTION_RESUME] = { .name = "resume",
                        .help = "go on with an interrupted run to the same -o FILE" },
    [OPTION_SHARD] = { .name = "shard",
                       .arg = "K/N",
                       .help = "take every Nth record, from the Kth; see `pgn interleave`" },
    [OPTION_STREAM] = { .name = "stream", .help = "write a position's record after each depth" },
    { 0 },
};

enum { OPTION_MOTIFS, OPTION_HUMAN };
const struct cli_option analyze_chess_options[] = {
    [OPTION_MOTIFS] = { .name = "motifs", .help = "name the tactics too, as `motifs` would" },
    [OPTION_HUMAN] = { .name = "human",
                       .help = "in games, say how often people make each mistake, and mark rare "
                               "finds" },
    { 0 },
};

static void handle(struct cli_record *record, void *context)
{
    struct analyze_run *run = context;
    if (!resume_check_record(&run->keeping.resume, record))
        return;
    if (run->from_evals && !cli_needs_game(record, "--from-evals"))
        return;
    (record->is_game ? analyze_game : analyze_position)(record, run);
}

static enum status begin(struct sink *sink, const struct sources *sources, void *context,
                         struct error *err)
{
    struct analyze_run *run = context;
    run->sink = sink;
    run->sources = sources;
    if (run->keeping.resume.insists && !sink->temporary)
        return error_set(err, STATUS_INVALID, "--resume needs -o FILE, with an ordinary file");
    if (run->from_evals)
        return STATUS_OK;
    return keeping_open(&run->keeping, run->args, &run->engines, &run->plan.review, sink, sources,
                        err);
}

static void retire(int index, void *context)
{
    struct analyze_run *run = context;
    struct analyze_worker *worker = &run->workers[index];
    review_release(&worker->review);
    branches_release(&worker->branches);
    buffer_release(&worker->question);
    buffer_release(&worker->work);
    buffer_release(&worker->reviews);
    if (!run->from_evals)
        engine_pool_retire(&run->engines.pool, index);
}

static enum status finish(struct sink *sink, const struct cli_totals *totals, void *context,
                          struct error *err)
{
    struct analyze_run *run = context;
    (void)sink;
    (void)totals;
    return resume_check_end(&run->keeping.resume, run->shard, run->sources->all_records, err);
}

static void delivered(void *context)
{
    ((struct analyze_run *)context)->delivered = true;
}

static enum status prepare_for_chess(struct analyze_run *run, int jobs, struct error *err)
{
    if (!cli_is_chess(run->args))
        return STATUS_OK;
    if (cli_has(run->args, &analyze_chess_options[OPTION_HUMAN]) &&
        crowd_open(&run->crowd, run->args, jobs, err) != STATUS_OK)
        return err->code;
    return cli_load_openings(&run->openings, run->args, err);
}

static enum cli_exit run_job(const struct cli_args *args, struct analyze_run *run, int jobs)
{
    run->workers = calloc((size_t)jobs, sizeof *run->workers);
    if (!run->workers)
        return cli_fail(args, "out of memory");
    const struct cli_job job = {
        .context = run,
        .usual_format = FORMAT_PGN,
        .slow = !run->from_evals,
        .passes_bad_games = true,
        .jobs = jobs,
        .shard = run->shard,
        .handle = handle,
        .begin = begin,
        .retire = retire,
        .finish = finish,
        .delivered = delivered,
    };
    struct error err;
    const enum cli_exit status = prepare_for_chess(run, jobs, &err) == STATUS_OK
                                     ? cli_run(args, &job)
                                     : cli_fail(args, "%s", err.text);
    openings_release(&run->openings);
    crowd_close(&run->crowd);
    free(run->workers);
    return status;
}

/* A position has no judgements to spend a budget on, so for it a budget is a node limit. */
static void settle_limits(struct analyze_run *run, const struct cli_args *args)
{
    struct review_plan *plan = &run->plan.review;
    if (plan->budget == 0)
        plan->limit = run->engines.limit;
    else
        run->shared_openings = shared_openings_new();
    if (cli_origin(args, &cli_annotation_options[OPTION_BUDGET]) > cli_limit_origin(args)) {
        run->engines.limit = (struct analysis_limit){ .nodes = plan->budget };
        run->engines.limit_given = true;
    }
}

static enum cli_exit run_with_engines(const struct cli_args *args, struct analyze_run *run)
{
    struct error err;
    enum cli_exit status;
    if (cli_engines_open(&run->engines, args, &err) == STATUS_OK) {
        run->engines.pool.config.oracle = run->oracle;
        run->plan.review.table_pieces = run->exact ? run->oracle->most_pieces : 0;
        settle_limits(run, args);
        /* A second worker's depths would have to wait for the first's. */
        status = run_job(args, run, run->streams ? 1 : run->engines.pool.size);
    } else {
        status = cli_fail(args, "%s", err.text);
    }
    keeping_close(&run->keeping, args, run->delivered);
    shared_openings_free(run->shared_openings);
    cli_engines_close(&run->engines);
    return status;
}

static enum status read_choices(struct analyze_run *run, const struct cli_args *args,
                                struct error *err)
{
    const char *shard = cli_string(args, &analyze_options[OPTION_SHARD]);
    if (shard && shard_parse(shard, &run->shard, err) != STATUS_OK)
        return err->code;
    if (run->streams && (shard || run->keeping.resume.insists))
        return error_set(err, STATUS_INVALID, "--stream excludes --shard and --resume");
    if (!cli_has(args, &analyze_chess_options[OPTION_HUMAN]) &&
        (cli_has(args, &crowd_options[OPTION_RATING]) ||
         cli_has(args, &crowd_options[OPTION_MODEL])))
        return error_set(err, STATUS_INVALID, "--rating and --model are for --human");
    if (keeping_check_files(args, err) != STATUS_OK ||
        plan_read(&run->plan, args, err) != STATUS_OK)
        return err->code;
    run->keeping.resume.may_grow = run->plan.skips_annotated;
    return STATUS_OK;
}

enum cli_exit analyze_run(const struct cli_args *args, const struct endgame_tables *tables)
{
    static const char for_searching[] = "engine nodes depth movetime threads hash timeout option "
                                        "lines budget cache level noise resume stream engine-log "
                                        "tables";
    cli_warn_idle_with(args, for_searching, "from-evals");
    const bool from_evals = cli_has(args, &analyze_options[OPTION_FROM_EVALS]);
    struct analyze_run run = {
        .args = args,
        .from_evals = from_evals,
        .motifs = cli_has(args, &analyze_chess_options[OPTION_MOTIFS]),
        .streams = !from_evals && cli_has(args, &analyze_options[OPTION_STREAM]),
        .live = !cli_is_quiet(args) && terminal_is_capable(STDOUT_FILENO),
        .terminal = terminal_gets_output(args),
        .color = terminal_wants_color(args),
        .oracle = endgame_tables_oracle(tables),
        /* In checkers most endings are drawn, and there the search has more to say. */
        .exact = cli_is_chess(args) ? tables : NULL,
        .game_reading = cli_read_options(args),
        .style = cli_style(args, true),
        .keeping.resume.insists = !from_evals && cli_has(args, &analyze_options[OPTION_RESUME]),
    };
    struct error err;
    const enum cli_exit status = read_choices(&run, args, &err) != STATUS_OK
                                     ? cli_usage(args, "%s", err.text)
                                 : run.from_evals ? run_job(args, &run, cli_jobs(args))
                                                  : run_with_engines(args, &run);
    plan_release(&run.plan);
    return status;
}
