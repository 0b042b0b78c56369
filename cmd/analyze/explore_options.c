/* The command line of `analyze explore`. */
#include "analyze/explore_run.h"
#include "base/bounds.h"
#include "base/memory.h"
#include "cli/terminal.h"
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

const struct cli_option explore_options[] = {
    [GRAPH] = { .name = "graph",
                .arg = "FILE",
                .help = "keep the graph in FILE, and go on from what is there" },
    [STEPS] = { .name = "steps",
                .arg = "N",
                .help = "take N steps from each position, or 0 to ask only (default: 100000)",
                .max = MOST },
    [MOVETIME] = { .name = "movetime",
                   .arg = "MS",
                   .help = "explore each position for MS milliseconds",
                   .min = 1,
                   .max = MOST },
    [MEMORY] = { .name = "memory",
                 .arg = "MIB",
                 .help = "stop when the graph takes this much (default: half the memory)",
                 .min = 1,
                 .max = 1 << 25 },
    [MODE] = { .name = "mode",
               .arg = "NAME",
               .help = "walkers and coverage in turn, or walkers alone",
               .choices = modes },
    [FOCUS] = { .name = "focus",
                .arg = "MOVES",
                .help = "give every fourth coverage step to what follows these moves" },
    [EXACT] = { .name = "exact", .help = "go on until a mate is known to be the shortest" },
    [SEED] = { .name = "seed",
               .arg = "N",
               .help = "seed the walkers that start from now on",
               .max = INT64_MAX },
    [SAVE_EVERY] = { .name = "save-every",
                     .arg = "SECONDS",
                     .help = "save this often (default: 60, or more if it is slow)",
                     .min = 1,
                     .max = INT32_MAX },
    [IMPORT] = { .name = "import",
                 .help = "add the games among the inputs, with their results and ratings" },
    [LINES] = { .name = "lines",
                .arg = "N",
                .help = "give N moves of each position (default: all; 1 in EPD, 3 in exports)",
                .min = 1,
                .max = ANALYSIS_MOST_LINES },
    [SORT] = { .name = "sort", .arg = "KEY", .help = "order the moves by this", .choices = orders },
    [FORMAT] = { .name = "format",
                 .arg = "NAME",
                 .help = "write a table, an EPD line, or the vicinity as DOT or PGN",
                 .choices = formats },
    [PLIES] = { .name = "plies",
                .arg = "N",
                .help = "export N plies (default: 4)",
                .min = 1,
                .max = VICINITY_MOST_PLIES },
    [TOTALS] = { .name = "totals", .help = "give the graph's totals, and do nothing else" },
    [VERIFY] = { .name = "verify", .help = "the same, after checking the whole file" },
    [COMPARE] = { .name = "compare",
                  .arg = "ENGINE",
                  .help = "set an engine's lines beside the graph's" },
    [NODES] = { .name = "nodes",
                .arg = "N",
                .help = "let that engine search N nodes (default: 100000)",
                .min = 1,
                .max = MOST },
    [DEPTH] = { .name = "depth",
                .letter = 'd',
                .arg = "N",
                .help = "let that engine search N plies deep",
                .min = 1,
                .max = 245 },
    { 0 },
};

static bool has(const struct cli_args *args, int option)
{
    return cli_has(args, &explore_options[option]);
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
    const int64_t mib =
        cli_number(args, &explore_options[MEMORY], half < INT32_MAX ? half : INT32_MAX);
    return (struct explore_limits){ .steps =
                                        (uint64_t)cli_number(args, &explore_options[STEPS], usual),
                                    .movetime_ms = cli_number(args, &explore_options[MOVETIME], 0),
                                    .bytes = (uint64_t)mib * MIB,
                                    .steps_given = has(args, STEPS),
                                    .bytes_given = has(args, MEMORY) };
}

static void read_options(struct explore_run *run, const struct cli_args *args)
{
    run->limits = read_limits(args);
    run->plan =
        (struct expedition_plan){ .mode = cli_choice(args, &explore_options[MODE], MODE_HYBRID),
                                  .seeded = has(args, SEED),
                                  .seed = (uint64_t)cli_number(args, &explore_options[SEED], 0),
                                  .exact = has(args, EXACT) };
    run->focus = cli_string(args, &explore_options[FOCUS]);
    run->path = cli_string(args, &explore_options[GRAPH]);
    run->imports = has(args, IMPORT);
    run->gives_totals = asks_for_totals(args);
    run->verifies = has(args, VERIFY);
    run->rival = cli_string(args, &explore_options[COMPARE]);
    run->engines.limit = (struct analysis_limit){
        .nodes = cli_number(args, &explore_options[NODES], has(args, DEPTH) ? 0 : CLI_USUAL_NODES),
        .depth = (int)cli_number(args, &explore_options[DEPTH], 0),
    };
    run->format = cli_choice(args, &explore_options[FORMAT],
                             terminal_gets_output(args) ? EXPLORE_TABLE : EXPLORE_EPD);
    run->format_given = has(args, FORMAT);
    run->order = cli_choice(args, &explore_options[SORT], ORDER_VALUE);
    run->order_given = has(args, SORT);
    run->lines = (int)cli_number(args, &explore_options[LINES], 0);
    run->plies = (int)cli_number(args, &explore_options[PLIES], USUAL_PLIES);
    run->color = terminal_wants_color(args);
    run->shares_graph = has(args, GRAPH) || has(args, IMPORT);
    run->save_every_ms = 1000 * cli_number(args, &explore_options[SAVE_EVERY], 0);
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
    if (run->limits.steps == 0 && !run->shares_graph)
        return "there is no graph to ask; name one with --graph FILE";
    if (asks_for_totals(args) && !has(args, IMPORT) && (args->operand_count || run->limits.steps))
        return "--totals and --verify take no position, and no steps";
    if (run->focus && run->plan.mode == MODE_DOVETAIL)
        return "--focus steers coverage, which only --mode hybrid has";
    if (has(args, PLIES) && !explore_exports(run))
        return "--plies is for --format dot and --format pgn";
    if (run->rival && explore_exports(run))
        return "an export has no place for --compare";
    if (!run->rival && (has(args, NODES) || has(args, DEPTH)))
        return "--nodes and --depth are for the engine of --compare; the graph's limit is --steps";
    if (has(args, FORMAT) && run->format != EXPLORE_PGN &&
        cli_has(args, &cli_output_options[OPTION_JSON]))
        return "give either --json or --format";
    if (run->path && writes_over(args, run->path))
        return "the output would be written over the graph";
    for (int i = 0; has(args, IMPORT) && i < args->operand_count; i++)
        if (writes_over(args, args->operands[i]))
            return "the output would be written over an input";
    return NULL;
}

const char *explore_read_options(struct explore_run *run)
{
    read_options(run, run->args);
    return misuse(run, run->args);
}
