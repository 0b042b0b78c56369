#include <stdlib.h>

#include "base/pool.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "perft/counter.h"
#include "perft/results.h"
#include "perft/tested.h"
#include "perft/verbs.h"

enum { SLOTS_PER_JOB = 16 };

enum { AS_TEXT, AS_TAP, AS_JUNIT, AS_JSON };
static const char *const format_names[] = { "text", "tap", "junit", "json", NULL };
static const struct report_format *const formats[] = { &text_format, &tap_format, &junit_format,
                                                       &json_format };

enum { OPTION_FORMAT, OPTION_VERBOSE, OPTION_NO_BISECT, OPTION_MAX_FAILURES };
static const struct cli_option options[] = {
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .help = "how to write the results",
                        .choices = format_names },
    [OPTION_VERBOSE] = { .name = "verbose",
                         .letter = 'v',
                         .help = "in text, list the positions that pass or are skipped too" },
    [OPTION_NO_BISECT] = { .name = "no-bisect", .help = "do not look for the cause of a failure" },
    [OPTION_MAX_FAILURES] = { .name = "max-failures",
                              .arg = "N",
                              .min = 1,
                              .max = INT32_MAX,
                              .help = "stop after N failures" },
    { 0 },
};

struct slot {
    struct result result;
    struct error err; /* STATUS_OK unless the run cannot go on */
};

struct run {
    const struct cli_args *args;
    struct case_list cases;
    struct tested tested;
    struct perft_table table;
    struct perft_checker checker;
    struct slot *slots;
    size_t handed_out;

    const struct report_format *format;
    struct report report;
    struct buffer pending;
    struct sink sink;
    struct error skip_reason; /* that of the last position that was skipped */
    struct error err;
};

static enum pool_read hand_out(void *context, int slot)
{
    struct run *run = context;
    run->slots[slot].result.item = &run->cases.items[run->handed_out++];
    return run->handed_out < run->cases.count ? POOL_BATCH : POOL_LAST;
}

static void settle(struct perft_verdict *verdict, enum perft_outcome outcome, struct text reason)
{
    verdict->outcome = outcome;
    verdict->bisected = false;
    error_set(&verdict->reason, STATUS_INVALID, "%.*s", (int)reason.size, reason.data);
}

static uint64_t as_work(double nodes)
{
    return nodes < 1e19 ? (uint64_t)nodes : (uint64_t)1e19;
}

static void check_case(void *context, int index, int worker)
{
    struct run *run = context;
    struct slot *slot = &run->slots[index];
    const struct suite_case *item = slot->result.item;
    if (item->refusal.size > 0) {
        settle(&slot->result.verdict, PERFT_BROKE, item->refusal);
        return;
    }
    if (item->excuse.size > 0) {
        settle(&slot->result.verdict, PERFT_SKIPPED, item->excuse);
        return;
    }
    if (tested_check_game(&run->tested, item->game, &slot->err) != STATUS_OK)
        return;
    struct perft_checker checker = run->checker;
    checker.counter.rules = item->game->rules();
    checker.subject = run->tested.subjects ? &run->tested.subjects[worker] : NULL;
    const struct perft_line line = { .rules = checker.counter.rules,
                                     .start = item->pos,
                                     .start_text = item->position };
    if (perft_check(&checker, &line, run->cases.claims + item->first_claim, item->claim_count,
                    &slot->result.verdict, &slot->err) == STATUS_OK &&
        checker.subject)
        progress_advance(as_work(item->nodes), as_work(item->nodes));
}

static enum status flush(struct run *run)
{
    if (run->pending.failed || run->report.scratch.failed)
        return error_no_memory(&run->err);
    const enum status status = sink_write(&run->sink, buffer_text(&run->pending), &run->err);
    buffer_clear(&run->pending);
    return status == STATUS_OK ? sink_flush(&run->sink, &run->err) : status;
}

static void add_result(struct run *run, const struct result *result)
{
    run->report.outcomes[result->verdict.outcome]++;
    if (result->verdict.outcome == PERFT_SKIPPED)
        run->skip_reason = result->verdict.reason;
    run->format->add(&run->pending, &run->report, result);
}

/* A failure of the run as a whole is a result too, or a CI server would show nothing wrong. */
static void add_general_failure(struct run *run, const char *title, const char *reason)
{
    const struct suite_case item = { .file = title, .refusal = text_of(reason) };
    struct result result = { .item = &item };
    settle(&result.verdict, PERFT_BROKE, item.refusal);
    add_result(run, &result);
}

static bool write_case(void *context, int index)
{
    struct run *run = context;
    run->err = run->slots[index].err;
    if (run->err.code != STATUS_OK)
        return false;
    add_result(run, &run->slots[index].result);
    run->report.not_run--;
    const int64_t most = cli_number(run->args, &options[OPTION_MAX_FAILURES], INT64_MAX);
    return (!run->format->streams || flush(run) == STATUS_OK) &&
           report_failures(&run->report) < (uint64_t)most;
}

static void retire(void *context, int worker)
{
    const struct run *run = context;
    if (run->tested.subjects)
        perft_subject_release(&run->tested.subjects[worker]);
}

static void advance(void *context, uint64_t share, uint64_t nodes)
{
    (void)context;
    (void)share;
    progress_advance(nodes, nodes);
}

/* Workers take a position each, unless one is so large that the others would wait for it. */
static enum status check_cases(struct run *run)
{
    static const struct pool_stages stages = { hand_out, check_case, write_case, retire };
    double total = 0;
    double largest = 0;
    for (size_t i = 0; i < run->cases.count; i++) {
        total += run->cases.items[i].nodes;
        largest = run->cases.items[i].nodes > largest ? run->cases.items[i].nodes : largest;
    }
    const int jobs = cli_jobs(run->args);
    const bool together = !run->tested.subjects && largest * 8 * jobs > total;
    const int workers = together ? 1 : jobs;
    run->checker.counter.jobs = together ? jobs : 1;
    run->checker.counter.advance = advance;
    run->slots = calloc((size_t)workers * SLOTS_PER_JOB, sizeof *run->slots);
    if (!run->slots)
        return error_no_memory(&run->err);
    progress_start(run->args, as_work(total), "nodes");
    const enum status status = pool_run(&stages, run, workers, workers * SLOTS_PER_JOB, &run->err);
    progress_stop();
    return status == STATUS_OK ? run->err.code : status;
}

static enum status check_all(struct run *run)
{
    run->report.not_run = run->cases.count;
    struct error failure;
    const enum status status =
        run->tested.subjects ? tested_probe(&run->tested, &failure) : STATUS_OK;
    if (status == STATUS_ENGINE) {
        add_general_failure(run, "engine", failure.text);
        return STATUS_OK;
    }
    if (status != STATUS_OK) {
        run->err = failure;
        return status;
    }
    if (check_cases(run) != STATUS_OK)
        return run->err.code;
    const size_t skipped = run->report.outcomes[PERFT_SKIPPED];
    if (skipped == run->cases.count) {
        error_prepend(&run->skip_reason,
                      "nothing was checked; the last position was skipped because ");
        add_general_failure(run, "suite", run->skip_reason.text);
    }
    return STATUS_OK;
}

static enum status open_all(struct run *run)
{
    const struct cli_args *args = run->args;
    struct error *err = &run->err;
    if (tested_open(&run->tested, args, cli_jobs(args), err) != STATUS_OK ||
        counter_open(&run->checker.counter, &run->table, args, err) != STATUS_OK ||
        cases_read(&run->cases, args, err) != STATUS_OK)
        return err->code;
    const char *rejects = cli_string(args, &cli_refusal_options[OPTION_REJECTS]);
    if (rejects && output_write_file(rejects, buffer_text(&run->cases.rejects), err) != STATUS_OK)
        return err->code;
    return sink_open(&run->sink, cli_string(args, &cli_output_options[OPTION_OUTPUT]), err);
}

static enum status run_suite(struct run *run)
{
    if (open_all(run) != STATUS_OK || check_all(run) != STATUS_OK)
        return run->err.code;
    if (run->format->finish)
        run->format->finish(&run->pending, &run->report);
    return flush(run) == STATUS_OK ? sink_commit(&run->sink, &run->err) : run->err.code;
}

static enum cli_exit run(const struct cli_args *args)
{
    if (!game_check_flags(args))
        return EXIT_TROUBLE;
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    const int format = cli_choice(args, &options[OPTION_FORMAT], json ? AS_JSON : AS_TEXT);
    if (json && format != AS_JSON)
        return cli_usage(args, "--json and --format %s contradict each other",
                         format_names[format]);
    struct run run = {
        .args = args,
        .checker = { .timeout_ms = tested_timeout_ms(args),
                     .bisect = !cli_has(args, &options[OPTION_NO_BISECT]) },
        .format = formats[format],
        .report = { .style = { terminal_gets_output(args), terminal_wants_color(args) },
                    .verbose = cli_has(args, &options[OPTION_VERBOSE]) },
        .sink = { .styled = format == AS_TEXT },
    };
    const enum status status = run_suite(&run);
    const size_t failures = report_failures(&run.report);
    /* With the report in a file, the log of a CI job would not say why the job failed. */
    if (status == STATUS_OK && failures > 0 && run.sink.temporary)
        cli_fail(args, "%zu failed; see %s", failures,
                 cli_string(args, &cli_output_options[OPTION_OUTPUT]));
    sink_close(&run.sink);
    buffer_release(&run.pending);
    buffer_release(&run.report.scratch);
    free(run.slots);
    perft_table_release(&run.table);
    tested_close(&run.tested);
    cases_release(&run.cases);
    if (status != STATUS_OK)
        return cli_fail(args, "%s", run.err.text);
    return failures > 0 ? EXIT_REFUSED : EXIT_ALL_WELL;
}

const struct cli_verb perft_suite_verb = {
    .name = "suite",
    .operands = "[SUITE...]",
    .summary = "check an engine, or our own generator, against known counts",
    .about = "A suite has lines such as `FEN ;D1 20 ;D2 400`, python-chess blocks, or JSON\n"
             "records with fen, depth and nodes. An engine's failure is traced to the position\n"
             "and the move. The exit status is 1 if anything fails, or if nothing is checked.\n",
    .examples = "perft suite --standard --engine ./my-engine\n"
                "perft suite --engine ./my-engine --max-depth 4 --format junit suite.epd\n",
    .options = { case_options, options, tested_options, cli_engine_log_options, counter_options,
                 game_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
