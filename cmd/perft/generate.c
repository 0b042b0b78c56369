#include <stdlib.h>

#include "base/pool.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "perft/counter.h"
#include "perft/games.h"
#include "perft/sample.h"
#include "perft/verbs.h"

enum { SLOTS_PER_JOB = 16 };

enum { OPTION_COUNT, OPTION_PLIES, OPTION_SEED, OPTION_SHUFFLED };
static const struct cli_option options[] = {
    [OPTION_COUNT] = { .name = "count",
                       .letter = 'n',
                       .arg = "N",
                       .min = 1,
                       .max = INT32_MAX,
                       .help = "write N positions (default: 100)" },
    [OPTION_PLIES] = { .name = "depth",
                       .letter = 'd',
                       .arg = "N",
                       .min = 1,
                       .max = PERFT_MAX_DEPTH,
                       .help = "with their counts at depths 1 to N (default: 4)" },
    [OPTION_SEED] = { .name = "seed",
                      .arg = "N",
                      .max = INT64_MAX,
                      .help = "choose another suite (default: 0)" },
    [OPTION_SHUFFLED] = { .name = "chess960", .help = "take the positions from Chess960 games" },
    { 0 },
};

struct slot {
    uint64_t index;
    struct buffer position;
    struct buffer out;
    struct error err; /* STATUS_OK if all went well */
};

struct generation {
    struct perft_counter counter;
    uint64_t seed;
    uint64_t count;
    int depth;
    bool shuffled;
    bool json;

    uint64_t handed_out;
    struct slot *slots;
    struct sink sink;
    struct error err;
};

static enum pool_read hand_out(void *context, int slot)
{
    struct generation *generation = context;
    generation->slots[slot].index = generation->handed_out++;
    return generation->handed_out < generation->count ? POOL_BATCH : POOL_LAST;
}

static void add_claim(const struct generation *generation, struct slot *slot, int depth,
                      uint64_t nodes)
{
    struct buffer *out = &slot->out;
    if (generation->json) {
        buffer_add(out, "{\"fen\":");
        json_add_string(out, buffer_text(&slot->position));
        json_put_int(out, "depth", depth);
        json_put_uint(out, "nodes", nodes);
        buffer_add(out, "}\n");
        return;
    }
    if (depth == 1)
        buffer_add_text(out, buffer_text(&slot->position));
    buffer_printf(out, " ;D%d ", depth);
    buffer_add_uint(out, nodes);
    buffer_add(out, depth == generation->depth ? "\n" : "");
}

static void make_line(void *context, int index, int worker)
{
    (void)worker;
    const struct generation *generation = context;
    struct slot *slot = &generation->slots[index];
    buffer_clear(&slot->position);
    buffer_clear(&slot->out);
    struct game_position pos;
    perft_sample(generation->counter.rules, generation->seed, slot->index, generation->shuffled,
                 &pos, &slot->position);
    for (int depth = 1; depth <= generation->depth; depth++) {
        uint64_t nodes;
        if (perft_count(&generation->counter, &pos, depth, &nodes, &slot->err) != STATUS_OK)
            return;
        add_claim(generation, slot, depth, nodes);
    }
    if (slot->position.failed || slot->out.failed)
        error_no_memory(&slot->err);
}

static bool write_line(void *context, int index)
{
    struct generation *generation = context;
    const struct slot *slot = &generation->slots[index];
    generation->err = slot->err;
    progress_advance(1, 1);
    return slot->err.code == STATUS_OK &&
           sink_write(&generation->sink, buffer_text(&slot->out), &generation->err) == STATUS_OK &&
           sink_flush(&generation->sink, &generation->err) == STATUS_OK;
}

static enum status generate(struct generation *generation, const struct cli_args *args, int jobs)
{
    static const struct pool_stages stages = { hand_out, make_line, write_line, NULL };
    struct error *err = &generation->err;
    const char *path = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    if (sink_open(&generation->sink, path, err) != STATUS_OK)
        return err->code;
    progress_start(args, generation->count, "positions");
    const enum status status = pool_run(&stages, generation, jobs, jobs * SLOTS_PER_JOB, err);
    progress_stop();
    return status == STATUS_OK && err->code == STATUS_OK ? sink_commit(&generation->sink, err)
                                                         : err->code;
}

static enum cli_exit run(const struct cli_args *args)
{
    if (args->operand_count > 0)
        return cli_usage(args, "unexpected operand '%s'; see --count and --depth",
                         args->operands[0]);
    if (!game_check_flags(args))
        return EXIT_TROUBLE;
    const int jobs = cli_jobs(args);
    const size_t slot_count = (size_t)jobs * SLOTS_PER_JOB;
    struct generation generation = {
        .seed = (uint64_t)cli_number(args, &options[OPTION_SEED], 0),
        .count = (uint64_t)cli_number(args, &options[OPTION_COUNT], 100),
        .depth = (int)cli_number(args, &options[OPTION_PLIES], 4),
        .shuffled = cli_has(args, &options[OPTION_SHUFFLED]),
        .json = cli_has(args, &cli_output_options[OPTION_JSON]),
        .slots = calloc(slot_count, sizeof *generation.slots),
    };
    if (!generation.slots)
        return cli_fail(args, "out of memory");
    struct perft_table table;
    enum status status = counter_open(&generation.counter, &table, args, &generation.err);
    generation.counter.rules = game_for(args, text_of(""))->rules();
    generation.counter.jobs = generation.count < (uint64_t)jobs ? jobs / (int)generation.count : 1;
    if (status == STATUS_OK)
        status = generate(&generation, args, jobs);
    sink_close(&generation.sink);
    perft_table_release(&table);
    for (size_t i = 0; i < slot_count; i++) {
        buffer_release(&generation.slots[i].position);
        buffer_release(&generation.slots[i].out);
    }
    free(generation.slots);
    return status == STATUS_OK ? EXIT_ALL_WELL : cli_fail(args, "%s", generation.err.text);
}

const struct cli_verb perft_generate_verb = {
    .name = "generate",
    .operands = "",
    .summary = "write a suite of random positions, rich in special moves",
    .about = "The same seed gives the same suite, and a longer one starts with the shorter.\n",
    .examples = "perft generate --count 1000 --seed 7 > random.epd\n"
                "perft generate --chess960 --depth 3 | perft suite --engine ./my-engine\n",
    .options = { options, counter_options, game_options, cli_output_options, cli_jobs_options },
    .run = run,
};
