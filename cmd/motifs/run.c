#include "motifs/run.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/utf8.h"
#include "cli/board_verbs.h"
#include "cli/config.h"
#include "cli/given.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "motifs/names.h"
#include "motifs/verbs.h"

enum {
    OPTION_MOVES,
    OPTION_EACH_MOVE,
    OPTION_WHOLE,
    OPTION_ONLY,
    OPTION_COUNT,
    OPTION_LIST,
    OPTION_EXPLAIN,
};
static const struct cli_option options[] = {
    [OPTION_MOVES] = { .name = "moves",
                       .letter = 'm',
                       .arg = "MOVES",
                       .help = "judge this line from each position, in SAN or UCI" },
    [OPTION_EACH_MOVE] = { .name = "each-move", .help = "say what every legal move creates" },
    [OPTION_WHOLE] = { .name = "whole", .help = "do not cut an engine's line to its forcing part" },
    [OPTION_ONLY] = { .name = "only",
                      .arg = "LIST",
                      .offer = names_offer,
                      .help = "keep the records that have one of these themes or motifs" },
    [OPTION_COUNT] = { .name = "count",
                       .letter = 'c',
                       .help = "write only how many records have each name" },
    [OPTION_LIST] = { .name = "list", .help = "list the names with their meanings" },
    [OPTION_EXPLAIN] = { .name = "explain",
                         .help = "write positions and puzzles in words, as on a terminal" },
    { 0 },
};

/* False if the record is no line of the puzzle CSV. */
static bool handle_row(struct cli_record *record, struct motifs_run *run)
{
    struct puzzle_row row;
    struct error err;
    puzzle_row_read(&row, utf8_repaired(record->text, &record->scratch->recoded));
    if (row.kind == PUZZLE_ROW && (run->has_moves || run->each_move)) {
        error_set(&err, STATUS_INVALID, "--%s is for positions, and this is a puzzle",
                  run->has_moves ? "moves" : "each-move");
        cli_refuse(record, &err);
    } else if (row.kind != PUZZLE_NO_ROW) {
        motifs_in_row(record, run, &row);
    }
    return row.kind != PUZZLE_NO_ROW;
}

/* With --moves or --each-move a game stands for its last position, as it does in `fen`. */
static void handle(struct cli_record *record, void *context)
{
    struct motifs_run *run = context;
    struct cli_board position;
    if (record->is_game && !run->has_moves && !run->each_move) {
        motifs_in_game(record, run);
        return;
    }
    if ((record->format == FORMAT_POSITIONS && handle_row(record, run)) ||
        !cli_read_board(record, chess_rules(), &position))
        return;
    if (run->each_move)
        motifs_in_each_move(record, run, &position);
    else if (!motifs_in_lines(record, run, &position))
        motifs_in_board(record, run, &position);
}

static void retire(int worker, void *context)
{
    struct motifs_run *run = context;
    motif_report_release(&run->workers[worker].first);
    motif_report_release(&run->workers[worker].other);
    if (run->has_engines)
        engine_pool_retire(&run->engines.pool, worker);
}

static enum status count_record(struct sink *sink, const struct cli_result *result, void *context,
                                struct error *err)
{
    (void)sink;
    (void)err;
    struct motifs_run *run = context;
    struct names_found found;
    for (size_t at = 0; at + sizeof found <= result->aside.size; at += sizeof found) {
        memcpy(&found, result->aside.data + at, sizeof found);
        names_totals_add(&run->totals, &found);
    }
    return STATUS_OK;
}

static enum status write_totals(struct sink *sink, const struct cli_totals *totals, void *context,
                                struct error *err)
{
    const struct motifs_run *run = context;
    struct buffer out = { 0 };
    names_add_totals(&out, &run->totals, totals->json);
    return sink_write_and_release(sink, &out, err);
}

static enum cli_exit run_job(const struct cli_args *args, struct motifs_run *run, int jobs)
{
    run->workers = calloc((size_t)jobs, sizeof *run->workers);
    if (!run->workers)
        return cli_fail(args, "out of memory");
    const struct cli_job job = {
        .context = run,
        .usual_format = FORMAT_POSITIONS,
        .slow = run->has_engines,
        .jobs = jobs,
        .handle = handle,
        .retire = retire,
        .collect = run->count ? count_record : NULL,
        .finish = run->count ? write_totals : NULL,
    };
    const enum cli_exit status = cli_run(args, &job);
    free(run->workers);
    return status;
}

static enum cli_exit run_with_engines(const struct cli_args *args, struct motifs_run *run)
{
    struct error err;
    const enum cli_exit status = cli_engines_open(&run->engines, args, &err) == STATUS_OK
                                     ? run_job(args, run, run->engines.pool.size)
                                     : cli_fail(args, "%s", err.text);
    cli_engines_close(&run->engines);
    return status;
}

static enum cli_exit list_names(const struct cli_args *args)
{
    if (args->operand_count > 0)
        return cli_usage(args, "--list takes no input, so '%s' is unexpected", args->operands[0]);
    cli_warn_idle_with(args, "moves each-move whole only count engine rejects", "list");
    struct buffer out = { 0 };
    names_add_list(&out, cli_has(args, &cli_output_options[OPTION_JSON]));
    const enum cli_exit status = sink_write_all(args, &out, false);
    buffer_release(&out);
    return status;
}

static enum status check_options(const struct cli_args *args, struct motifs_run *run,
                                 struct error *err)
{
    if (run->has_moves && run->each_move)
        return error_set(err, STATUS_INVALID, "--moves and --each-move exclude each other");
    static const struct cli_option *const for_engines[] = { CLI_ENGINE_OPTIONS,
                                                            cli_engine_log_options, NULL };
    const struct cli_option *needy = run->has_engines ? NULL : cli_first_given(args, for_engines);
    if (needy)
        return error_set(err, STATUS_INVALID, "--%s needs --engine", needy->name);
    if (names_filter_read(&run->filter, args, &options[OPTION_ONLY], err) != STATUS_OK)
        return err->code;
    if (theme_set_has(&run->filter.themes, THEME_ZUGZWANG) && !run->has_engines)
        return error_set(err, STATUS_INVALID, "zugzwang is found only with --engine");
    return STATUS_OK;
}

static enum cli_exit run_verb(const struct cli_args *args)
{
    struct motifs_run run = {
        .position_reading = { .variant = cli_variant(args) },
        .game_reading = cli_read_options(args),
        .style = cli_style(args, true),
        .view = { .indent = 2,
                  .columns = terminal_columns(STDOUT_FILENO),
                  .color = terminal_wants_color(args) },
        .explain = cli_has(args, &options[OPTION_EXPLAIN]) || terminal_gets_output(args),
        .each_move = cli_has(args, &options[OPTION_EACH_MOVE]),
        .whole = cli_has(args, &options[OPTION_WHOLE]),
        .count = cli_has(args, &options[OPTION_COUNT]),
        .has_moves = cli_has(args, &options[OPTION_MOVES]),
        /* An engine in the settings is there for `analyze`, and would slow every run here. */
        .has_engines = cli_origin(args, &cli_engine_options[OPTION_ENGINE]) == FROM_FLAG,
    };
    struct error err;
    if (check_options(args, &run, &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    if (!cli_check_apart(args, "explain", "count"))
        return EXIT_TROUBLE;
    if (cli_has(args, &options[OPTION_LIST]))
        return list_names(args);
    cli_add_given_moves(&run.moves, args, &options[OPTION_MOVES]);
    const enum cli_exit status =
        run.has_engines ? run_with_engines(args, &run) : run_job(args, &run, cli_jobs(args));
    buffer_release(&run.moves);
    return status;
}

const struct cli_verb motifs_run_verb = {
    .operands = "[INPUT...]",
    .summary = "name the tactics in lines, positions, games and puzzles",
    .about = "Motifs say what one move does, each in a sentence. Themes are Lichess's names\n"
             "for a line as a whole. The input may be positions from `analyze`, bare\n"
             "positions, games, or Lichess's puzzle CSV. No engine is used unless --engine\n"
             "is given, which adds zugzwang.\n",
    .examples = "motifs --moves 'Nc7+ Kd7 Nxa8' 'r3k3/8/8/3N4/8/8/4P3/4K3 w - -'\n"
                "motifs --each-move --only fork,pin position.fen\n"
                "pgn fen --json game.pgn | analyze --lines 3 | motifs\n"
                "motifs games.pgn > explained.pgn\n"
                "motifs --only smotheredMate --count lichess_db_puzzle.csv.zst\n",
    .options = { options, CLI_ENGINE_OPTIONS, cli_engine_log_options, CLI_GAME_OPTIONS,
                 cli_style_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run_verb,
};
