/* `analyze explore`: its options, and the order of its work. */
#include "analyze/explore.h"

#include <unistd.h>

#include "analyze/explore_answer.h"
#include "analyze/verbs.h"
#include "base/bounds.h"
#include "base/clock.h"
#include "base/memory.h"
#include "cli/cleanup.h"
#include "cli/games.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "explore/grow.h"
#include "explore/source.h"
#include "explore/vicinity.h"

enum { USUAL_STEPS = 100000, USUAL_PLIES = 4 };
#define MOST INT64_C(1000000000000000)

static const char *const modes[] = { [MODE_HYBRID] = "hybrid", [MODE_DOVETAIL] = "dovetail", NULL };
static const char *const formats[] = { "table", "epd", "dot", "pgn", NULL };
static const char *const orders[] = { "value", "games", "visits", NULL };

enum {
    GRAPH,
    STEPS,
    MOVETIME,
    MEMORY,
    MODE,
    FOCUS,
    EXACT,
    SEED,
    SAVE_EVERY,
    IMPORT,
    LINES,
    SORT,
    FORMAT,
    PLIES,
    TOTALS,
    VERIFY,
    COMPARE,
    NODES,
    DEPTH,
};

static const struct cli_option options[] = {
    [GRAPH] = { "graph", "FILE", "keep the graph in FILE, and go on from what is there" },
    [STEPS] = { "steps", "N", "take N steps from each position, or 0 to ask only (default: 100000)",
                .max = MOST },
    [MOVETIME] = { "movetime", "MS", "explore each position for MS milliseconds", .min = 1,
                   .max = MOST },
    [MEMORY] = { "memory", "MIB", "stop when the graph takes this much (default: half the memory)",
                 .min = 1, .max = 1 << 25 },
    [MODE] = { "mode", "NAME", "walkers and coverage in turn, or walkers alone", modes },
    [FOCUS] = { "focus", "MOVES", "give every fourth coverage step to what follows these moves" },
    [EXACT] = { "exact", NULL, "go on until a mate is known to be the shortest" },
    [SEED] = { "seed", "N", "seed the walkers that start from now on", .max = INT64_MAX },
    [SAVE_EVERY] = { "save-every", "SECONDS",
                     "save this often (default: 60, or more if it is slow)", .min = 1,
                     .max = INT32_MAX },
    [IMPORT] = { "import", NULL, "add the games among the inputs, with their results and ratings" },
    [LINES] = { "lines", "N",
                "give N moves of each position (default: all; 1 in EPD, 3 in exports)", .min = 1,
                .max = ANALYSIS_MOST_LINES },
    [SORT] = { "sort", "KEY", "order the moves by this", orders },
    [FORMAT] = { "format", "NAME", "write a table, an EPD line, or the vicinity as DOT or PGN",
                 formats },
    [PLIES] = { "plies", "N", "export N plies (default: 4)", .min = 1, .max = VICINITY_MOST_PLIES },
    [TOTALS] = { "totals", NULL, "give the graph's totals, and do nothing else" },
    [VERIFY] = { "verify", NULL, "the same, after checking the whole file" },
    [COMPARE] = { "compare", "ENGINE", "set an engine's lines beside the graph's" },
    [NODES] = { "nodes", "N", "let that engine search N nodes (default: 100000)", .min = 1,
                .max = MOST },
    [DEPTH] = { "depth", "N", "let that engine search N plies deep", .min = 1, .max = 245 },
    { 0 },
};

static bool has(const struct cli_args *args, int option)
{
    return cli_has(args, &options[option]);
}

static bool asks_for_totals(const struct cli_args *args)
{
    return has(args, TOTALS) || has(args, VERIFY);
}

static struct explore_limits read_limits(const struct cli_args *args)
{
    const bool open_ended = has(args, MOVETIME) || (has(args, MEMORY) && !has(args, IMPORT));
    const int64_t usual = open_ended                                   ? MOST
                          : has(args, IMPORT) || asks_for_totals(args) ? 0
                                                                       : USUAL_STEPS;
    const int64_t half = memory_mib() / 2;
    const int64_t mib = cli_number(args, &options[MEMORY], half < INT32_MAX ? half : INT32_MAX);
    return (struct explore_limits){ .steps = (uint64_t)cli_number(args, &options[STEPS], usual),
                                    .movetime_ms = cli_number(args, &options[MOVETIME], 0),
                                    .bytes = (uint64_t)mib * MIB,
                                    .bytes_given = has(args, MEMORY) };
}

static void read_options(struct explore_run *run, const struct cli_args *args)
{
    run->limits = read_limits(args);
    run->plan = (struct expedition_plan){ .mode = cli_choice(args, &options[MODE], MODE_HYBRID),
                                          .seeded = has(args, SEED),
                                          .seed = (uint64_t)cli_number(args, &options[SEED], 0),
                                          .exact = has(args, EXACT) };
    run->focus = cli_string(args, &options[FOCUS]);
    run->compares = has(args, COMPARE);
    const bool for_people = terminal_gets_output(args) || run->limits.steps == 0 || run->compares;
    run->format = cli_choice(args, &options[FORMAT], for_people ? EXPLORE_TABLE : EXPLORE_EPD);
    run->format_given = has(args, FORMAT);
    run->order = cli_choice(args, &options[SORT], ORDER_VALUE);
    run->order_given = has(args, SORT);
    run->lines = (int)cli_number(args, &options[LINES], 0);
    run->plies = (int)cli_number(args, &options[PLIES], USUAL_PLIES);
    run->color = terminal_wants_color(args);
    run->shares_graph = has(args, GRAPH) || has(args, IMPORT);
    run->save_every_ms = 1000 * cli_number(args, &options[SAVE_EVERY], 0);
}

static bool writes_over(const struct cli_args *args, const char *path)
{
    const char *output = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    const char *rejects = cli_string(args, &cli_refusal_options[OPTION_REJECTS]);
    return output_is_same_file(output ? output : "/dev/stdout", path) ||
           (rejects && output_is_same_file(rejects, path));
}

/* What is wrong with the command line, or NULL. */
static const char *misuse(const struct explore_run *run, const struct cli_args *args)
{
    const bool exports = run->format == EXPLORE_DOT || run->format == EXPLORE_PGN;
    if (run->limits.steps == 0 && !run->shares_graph)
        return "there is no graph to ask; name one with --graph FILE";
    if (asks_for_totals(args) && !has(args, IMPORT) && (args->operand_count || run->limits.steps))
        return "--totals and --verify take no position, and no steps";
    if (run->focus && run->plan.mode == MODE_DOVETAIL)
        return "--focus steers coverage, which only --mode hybrid has";
    if (has(args, PLIES) && !exports)
        return "--plies is for --format dot and --format pgn";
    if (run->compares && exports)
        return "an export has no place for --compare";
    if (!run->compares && (has(args, NODES) || has(args, DEPTH)))
        return "--nodes and --depth are for the engine of --compare; the graph's limit is --steps";
    if (has(args, FORMAT) && run->format != EXPLORE_PGN &&
        cli_has(args, &cli_output_options[OPTION_JSON]))
        return "give either --json or --format";
    if (has(args, GRAPH) && writes_over(args, cli_string(args, &options[GRAPH])))
        return "the output would be written over the graph";
    for (int i = 0; has(args, IMPORT) && i < args->operand_count; i++)
        if (writes_over(args, args->operands[i]))
            return "the output would be written over an input";
    return NULL;
}

static enum status open_graph(struct explore_run *run, struct error *err)
{
    const struct cli_args *args = run->args;
    const char *path = cli_string(args, &options[GRAPH]);
    struct graph *graph = &run->graph;
    if (run->limits.steps == 0 && !has(args, IMPORT)) {
        const enum status status = graph_open(graph, path, err);
        return status == STATUS_OK && has(args, VERIFY) ? graph_verify(graph, err) : status;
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
    const struct cli_args *args = run->args;
    run->engines.limit = (struct analysis_limit){
        .nodes = cli_number(args, &options[NODES], has(args, DEPTH) ? 0 : CLI_USUAL_NODES),
        .depth = (int)cli_number(args, &options[DEPTH], 0),
    };
    if (run->compares &&
        explore_open_rival(run, cli_string(args, &options[COMPARE]), err) != STATUS_OK)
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
    bool reads_on = games.count > 0 && (has(args, STEPS) || run->limits.steps > 0) &&
                    !asks_for_totals(args) && !isatty(STDIN_FILENO);
    for (int i = 0; i < games.count; i++)
        reads_on &= source_kind_of(games.items[i]) != SOURCE_STANDARD_INPUT;
    if (positions.count == 0 && !reads_on && run->limits.steps > 0)
        positions.items[positions.count++] = "startpos";
    rest = without(args, &cli_refusal_options[OPTION_REJECTS], given);
    const enum cli_exit status = positions.count > 0 || reads_on
                                     ? explore_positions(run, &rest, positions)
                                     : write_totals(run);
    return status > imported ? status : imported;
}

static enum cli_exit work(struct explore_run *run)
{
    const struct cli_args *args = run->args;
    if (has(args, IMPORT)) {
        const char **operands = calloc(2 * ((size_t)args->operand_count + 1), sizeof *operands);
        struct cli_given *given = calloc((size_t)args->given_count, sizeof *given);
        const enum cli_exit status = operands && given ? import_and_go_on(run, operands, given)
                                                       : cli_fail(args, "out of memory");
        free(operands);
        free(given);
        return status;
    }
    if (asks_for_totals(args))
        return write_totals(run);
    const char *start[] = { "startpos" };
    const bool is_told_nothing = args->operand_count == 0 && isatty(STDIN_FILENO);
    return explore_positions(
        run, args,
        is_told_nothing ? (struct explore_operands){ start, 1 }
                        : (struct explore_operands){ args->operands, args->operand_count });
}

static enum cli_exit run_explore(const struct cli_args *args)
{
    struct explore_run run = { .args = args, .lock = PTHREAD_MUTEX_INITIALIZER };
    run.engines.log.fd = -1;
    read_options(&run, args);
    if (misuse(&run, args))
        return cli_usage(args, "%s", misuse(&run, args));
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
    .options = { options, cli_engine_log_options, cli_variant_options, CLI_GAME_OPTIONS,
                 CLI_PIPELINE_OPTIONS },
    .run = run_explore,
};
