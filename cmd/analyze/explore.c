/* `analyze explore`: the order of its work. */
#include <unistd.h>

#include "analyze/explore_answer.h"
#include "analyze/verbs.h"
#include "base/clock.h"
#include "cli/cleanup.h"
#include "cli/games.h"
#include "cli/given.h"
#include "cli/report.h"
#include "cli/tables.h"
#include "endgame/chess_tables.h"
#include "explore/grow.h"
#include "explore/source.h"
#include "explore/tables.h"

static enum status open_graph(struct explore_run *run, struct error *err)
{
    const struct cli_args *args = run->args;
    const char *path = run->path;
    struct graph *graph = &run->graph;
    if (run->limits.steps == 0 && !run->imports) {
        const enum status status = graph_open(graph, path, err);
        return status == STATUS_OK && run->verifies ? graph_verify(graph, err) : status;
    }
    const int64_t started = clock_ms();
    if ((path ? graph_store_open(&run->store, graph, path, err) : graph_init(graph, err)) !=
            STATUS_OK ||
        graph_reserve(graph, 0, err) != STATUS_OK)
        return err->code;
    cleanup_add_file(run->store.temporary.data);
    explore_schedule_save(run, clock_ms() - started);
    graph->oracle = run->oracle;
    if (graph_is_weighed(graph) && graph_renew_estimates(graph))
        cli_note(args, "%s was made with another evaluation; its positions were weighed again",
                 path);
    return STATUS_OK;
}

static enum status open_all(struct explore_run *run, struct error *err)
{
    if (run->rival && explore_open_rival(run, err) != STATUS_OK)
        return err->code;
    return run->shares_graph ? open_graph(run, err) : STATUS_OK;
}

/* The command line without one option. `room` holds as many as were given. */
static struct cli_args without(const struct cli_args *args, const struct cli_option *option,
                               struct cli_given *room)
{
    struct cli_args rest = *args;
    rest.given = room;
    rest.given_count = 0;
    for (int i = 0; i < args->given_count; i++)
        if (args->given[i].option != option)
            room[rest.given_count++] = args->given[i];
    return rest;
}

static enum cli_exit write_totals(struct explore_run *run)
{
    struct buffer out = { 0 };
    const struct explore_totals totals = explore_totals_of(&run->graph);
    if (cli_has(run->args, &cli_output_options[OPTION_JSON])) {
        buffer_add_char(&out, '{');
        explore_put_totals(&out, &totals);
        buffer_add(&out, "}\n");
    } else {
        explore_add_totals(&out, &totals);
    }
    const enum cli_exit status = sink_write_all(run->args, &out, false);
    buffer_release(&out);
    return status;
}

/* The games go to --rejects and the positions to --output, so each pass is told of only one. */
static enum cli_exit import_and_go_on(struct explore_run *run, const char **operands,
                                      struct cli_given *given)
{
    const struct cli_args *args = run->args;
    struct explore_operands games = { operands, 0 };
    struct explore_operands positions = { operands + args->operand_count + 1, 0 };
    explore_sort_operands(args, &games, &positions);
    struct cli_args rest = without(args, &cli_output_options[OPTION_OUTPUT], given);
    const enum cli_exit imported = explore_import(run, &rest, games);
    struct error err;
    if (!run->unsaved)
        return imported;
    if (explore_save(run, &err) != STATUS_OK)
        return cli_fail(args, "%s", err.text);
    bool reads_on = games.count > 0 && (run->limits.steps_given || run->limits.steps > 0) &&
                    !run->gives_totals && !isatty(STDIN_FILENO);
    for (int i = 0; i < games.count; i++)
        reads_on &= source_kind_of(games.items[i]) != SOURCE_STANDARD_INPUT;
    if (positions.count == 0 && !reads_on && run->limits.steps > 0)
        positions.items[positions.count++] = "startpos";
    if (positions.count == 0 && !reads_on && !run->path && !run->gives_totals)
        cli_note(args, "warning: the games are not kept without --graph FILE");
    rest = without(args, &cli_refusal_options[OPTION_REJECTS], given);
    const enum cli_exit status = positions.count > 0 || reads_on
                                     ? explore_positions(run, &rest, positions)
                                     : write_totals(run);
    return status > imported ? status : imported;
}

static enum cli_exit work(struct explore_run *run)
{
    const struct cli_args *args = run->args;
    if (run->imports) {
        const char **operands = calloc(2 * ((size_t)args->operand_count + 1), sizeof *operands);
        struct cli_given *given = calloc((size_t)args->given_count, sizeof *given);
        const enum cli_exit status = operands && given ? import_and_go_on(run, operands, given)
                                                       : cli_fail(args, "out of memory");
        free(operands);
        free(given);
        return status;
    }
    if (run->gives_totals)
        return write_totals(run);
    const char *start[] = { "startpos" };
    const bool is_told_nothing = args->operand_count == 0 && isatty(STDIN_FILENO);
    return explore_positions(
        run, args,
        is_told_nothing ? (struct explore_operands){ start, 1 }
                        : (struct explore_operands){ args->operands, args->operand_count });
}

static enum cli_exit explore(const struct cli_args *args, const struct endgame_tables *tables)
{
    struct explore_run run = { .args = args,
                               .oracle = graph_oracle_of(tables),
                               .lock = PTHREAD_MUTEX_INITIALIZER };
    const char *misuse = explore_read_options(&run);
    if (misuse)
        return cli_usage(args, "%s", misuse);
    struct error err;
    const enum cli_exit status =
        open_all(&run, &err) == STATUS_OK ? work(&run) : cli_fail(args, "%s", err.text);
    cleanup_forget_file(run.store.temporary.data);
    graph_store_close(&run.store);
    graph_release(&run.graph);
    openings_release(&run.openings);
    cli_engines_close(&run.engines);
    cleanup_obey_signal();
    return status;
}

static enum cli_exit run_explore(const struct cli_args *args)
{
    cli_warn_idle_without(args, "engine-log", "compare");
    cli_warn_idle_without(args, "save-every", "graph");
    /* An import may go on to positions, whatever else is asked. */
    if (!cli_first_named(args, "import"))
        cli_warn_idle_with(args, "mode focus exact lines sort format plies compare",
                           "totals verify");
    return cli_with_tables(args, chess_endgames(), explore);
}

const struct cli_verb analyze_explore_verb = {
    .name = "explore",
    .operands = "[INPUT...]",
    .summary = "grow a lasting graph of positions, and ask it about moves and games",
    .about = "Walkers and a coverage lane add moves to one graph, in which transpositions\n"
             "meet. Values are backed up through it, and wins, losses and draws are proved.\n"
             "A run ends at a limit, when its position is solved, or on Ctrl-C, and saves.\n",
    .examples = "analyze explore --graph my.graph --steps 1000000 startpos\n"
                "analyze explore --graph my.graph --movetime 60000 --focus 'e4 c5' startpos\n"
                "analyze explore --graph my.graph --import games.pgn\n"
                "analyze explore --graph my.graph --steps 0 'startpos moves d4 Nf6'\n"
                "analyze explore --graph my.graph --steps 0 --format dot startpos | dot -Tsvg\n"
                "analyze explore --compare stockfish positions.epd\n",
    .options = { explore_options, cli_tables_options, cli_engine_log_options, cli_variant_options,
                 CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run_explore,
};
