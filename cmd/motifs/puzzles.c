/* `motifs puzzles`: the puzzles that the mistakes of a game give. */
#include <inttypes.h>
#include <unistd.h>

#include "annotate/puzzle.h"
#include "annotate/survey.h"
#include "chess/rules.h"
#include "cli/config.h"
#include "cli/engines.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "motifs/csv.h"
#include "motifs/made.h"
#include "motifs/names.h"
#include "motifs/verbs.h"

/* Two lines share a search, and a wrong solution costs more than a missed puzzle. */
enum { CHECKING_EFFORT = 4 };

enum format { FORMAT_AS_CSV, FORMAT_AS_PGN, FORMAT_AS_JSON };
static const char *const format_choices[] = { "csv", "pgn", "json", NULL };

enum { OPTION_FORMAT, OPTION_FROM_EVALS, OPTION_MIN_MOVES, OPTION_ONLY };
static const struct cli_option options[] = {
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .choices = format_choices,
                        .help = "write the puzzles as" },
    [OPTION_FROM_EVALS] = { .name = "from-evals",
                            .help = "find the mistakes by the games' own [%eval]; the engine only "
                                    "solves" },
    [OPTION_MIN_MOVES] = { .name = "min-moves",
                           .arg = "N",
                           .min = 1,
                           .max = 8,
                           .help = "keep solutions of at least N moves (default: 1)" },
    [OPTION_ONLY] = { .name = "only",
                      .arg = "LIST",
                      .offer = names_offer,
                      .help = "keep the puzzles that have one of these themes or motifs" },
    { 0 },
};

struct workshop {
    struct cli_engines engines;
    struct pgn_read_options reading;
    struct pgn_style style;
    struct names_filter filter;
    enum format format;
    bool from_evals;
    int least_plies;
    uint64_t written; /* only the writer touches this */
    const struct cli_args *args;
};

struct game_task {
    struct cli_record *record;
    const struct workshop *workshop;
    const struct pgn_game *game;
    size_t out_start;
    size_t aside_start;
    struct review review;
    struct motif_report report;
};

/* Each puzzle puts a byte aside, to be counted by. */
static void add_puzzle(struct game_task *task, const struct chess_position *before)
{
    const struct workshop *workshop = task->workshop;
    struct names_found found = names_of_report(&task->report, false);
    found.has_line = true;
    if (task->report.line.length < workshop->least_plies ||
        !names_filter_keeps(&workshop->filter, &found))
        return;
    const struct made_puzzle puzzle = { task->game, before, &task->report };
    if (workshop->format == FORMAT_AS_CSV)
        made_add_csv(task->record->out, &puzzle);
    else if (workshop->format == FORMAT_AS_JSON)
        made_add_json(task->record->out, &puzzle);
    else
        made_add_pgn(task->record->out, &puzzle, &workshop->style);
    buffer_add_char(task->record->aside, 1);
}

static bool keep_going(void *context, int done, int total)
{
    return cli_keep_going(context, done, total);
}

static enum status mine_game(struct engine *engine, void *context, struct error *err)
{
    struct game_task *task = context;
    struct analysis_limit limit = task->workshop->engines.limit;
    const struct review_listener listener = { keep_going, task->record };
    /* This may be the second try. */
    task->record->out->size = task->out_start;
    task->record->aside->size = task->aside_start;
    enum status status =
        task->workshop->from_evals
            ? review_from_evals(&task->review, task->game, err)
            : review_with_engine(&task->review, task->game, engine, limit, listener, err);
    limit.nodes *= CHECKING_EFFORT;
    limit.movetime_ms *= CHECKING_EFFORT;
    struct game_position pos = task->game->start;
    for (int ply = 0; status == STATUS_OK && ply < task->review.plies; ply++) {
        if (puzzle_may_follow(&task->review, ply)) {
            status = puzzle_solve(&task->report, &pos, task->review.moves[ply], engine, limit, err);
            if (status == STATUS_OK)
                add_puzzle(task, chess_of(&pos));
        }
        task->game->rules->play(&pos, task->review.moves[ply]);
    }
    return status;
}

static void handle(struct cli_record *record, void *context)
{
    struct workshop *workshop = context;
    if (!cli_needs_game(record, "making puzzles"))
        return;
    struct game_task task = { .record = record,
                              .workshop = workshop,
                              .game = cli_read_game(record, workshop->reading),
                              .out_start = record->out->size,
                              .aside_start = record->aside->size };
    if (task.game && cli_run_engine(record, &workshop->engines, mine_game, &task)) {
        if (task.review.hurried)
            cli_warn_hurried(record);
        if (workshop->from_evals && task.review.plies > 0 && !review_has_scores(&task.review))
            cli_warn(record, 0, "there is no [%%eval] to find the mistakes by");
    }
    review_release(&task.review);
    motif_report_release(&task.report);
}

static void retire(int worker, void *context)
{
    engine_pool_retire(&((struct workshop *)context)->engines.pool, worker);
}

static enum status write_header_once(struct sink *sink, const struct workshop *workshop,
                                     struct error *err)
{
    const bool due = workshop->written == 0 && workshop->format == FORMAT_AS_CSV;
    return due ? sink_write(sink, text_of(PUZZLE_CSV_HEADER "\n"), err) : STATUS_OK;
}

static enum status collect(struct sink *sink, const struct cli_result *result, void *context,
                           struct error *err)
{
    struct workshop *workshop = context;
    if (write_header_once(sink, workshop, err) != STATUS_OK)
        return err->code;
    workshop->written += result->aside.size;
    return sink_write(sink, result->out, err);
}

static enum status finish(struct sink *sink, const struct cli_totals *totals, void *context,
                          struct error *err)
{
    const struct workshop *workshop = context;
    if (write_header_once(sink, workshop, err) != STATUS_OK || sink_flush(sink, err) != STATUS_OK)
        return err->code;
    if (isatty(STDERR_FILENO))
        cli_note(workshop->args, "%" PRIu64 " puzzle%s from %" PRIu64 " game%s", workshop->written,
                 cli_plural(workshop->written), totals->sound, cli_plural(totals->sound));
    return STATUS_OK;
}

static enum cli_exit run_job(const struct cli_args *args, struct workshop *workshop)
{
    workshop->engines.pool.config.lines = 2;
    const struct cli_job job = {
        .context = workshop,
        .usual_format = FORMAT_PGN,
        .slow = true,
        .jobs = workshop->engines.pool.size,
        .handle = handle,
        .retire = retire,
        .collect = collect,
        .finish = finish,
    };
    return cli_run(args, &job);
}

static enum cli_exit run(const struct cli_args *args)
{
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    struct workshop workshop = {
        .reading = cli_read_options(args),
        .style = cli_style(args, true),
        .format = json ? FORMAT_AS_JSON
                       : (enum format)cli_choice(args, &options[OPTION_FORMAT], FORMAT_AS_CSV),
        .from_evals = cli_has(args, &options[OPTION_FROM_EVALS]),
        .least_plies = 2 * (int)cli_number(args, &options[OPTION_MIN_MOVES], 1) - 1,
        .args = args,
    };
    struct error err;
    if (json && cli_choice(args, &options[OPTION_FORMAT], FORMAT_AS_JSON) != FORMAT_AS_JSON)
        return cli_usage(args, "--json and another --format exclude each other");
    if (names_filter_read(&workshop.filter, args, &options[OPTION_ONLY], &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    const enum cli_exit status = cli_engines_open(&workshop.engines, args, &err) == STATUS_OK
                                     ? run_job(args, &workshop)
                                     : cli_fail(args, "%s", err.text);
    cli_engines_close(&workshop.engines);
    return status;
}

const struct cli_verb motifs_puzzles_verb = {
    .name = "puzzles",
    .operands = "[GAMES...]",
    .summary = "turn the mistakes of games into puzzles",
    .about = "A puzzle starts after a mistake, where one move alone wins. Its solution goes on\n"
             "for as long as the engine finds that to be so. The default is Lichess's CSV.\n",
    .examples = "motifs puzzles games.pgn > puzzles.csv\n"
                "motifs puzzles --format pgn --min-moves 2 games.pgn\n"
                "motifs puzzles --from-evals --only fork,skewer lichess-export.pgn\n",
    .options = { options, CLI_ENGINE_OPTIONS, cli_engine_log_options, CLI_GAME_OPTIONS,
                 cli_style_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
