#include "base/pool.h"
#include "checkers/rules.h"
#include "checkers/searching.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "cli/tables.h"
#include "dev/train-checkers/selfplay.h"
#include "dev/train-checkers/verbs.h"
#include "nn/pair_model.h"

enum { OPTION_NETWORK, OPTION_GAMES, OPTION_EFFORT, OPTION_HINDSIGHT, OPTION_SEED };
static const struct cli_option options[] = {
    [OPTION_NETWORK] = { .name = "network",
                         .arg = "FILE",
                         .help = "play with these weights (default: count material)" },
    [OPTION_GAMES] = { .name = "games",
                       .arg = "N",
                       .min = 1,
                       .max = INT32_MAX,
                       .help = "play N hundred games (default: 10)" },
    [OPTION_EFFORT] = { .name = "nodes",
                        .arg = "N",
                        .min = 1,
                        .max = INT32_MAX,
                        .help = "search N nodes a move (default: 500)" },
    [OPTION_HINDSIGHT] = { .name = "hindsight",
                           .arg = "N",
                           .min = 0,
                           .max = 100,
                           .help = "take N% of a target from the next one (default: 75)" },
    [OPTION_SEED] = { .name = "seed",
                      .arg = "N",
                      .min = 0,
                      .max = INT64_MAX,
                      .help = "for the openings and stray moves (default: 1)" },
    { 0 },
};

enum { GAMES_IN_BATCH = 100 };

struct batch {
    int64_t number;
    struct buffer out;
    struct error err;
};

struct run {
    const struct cli_args *args;
    struct checkers_evaluation evaluation;
    struct cli_tables opened;
    struct batch batches[2 * CLI_MOST_JOBS];
    int64_t started;
    struct sink sink;
    struct error err;
};

static enum pool_read start_batch(void *context, int slot)
{
    struct run *run = context;
    run->batches[slot].number = run->started++;
    return run->started < cli_number(run->args, &options[OPTION_GAMES], 10) ? POOL_BATCH
                                                                            : POOL_LAST;
}

/* Each batch has a search and a seed of its own, so the games do not depend on the jobs. */
static void play_batch(void *context, int slot, int worker)
{
    (void)worker;
    struct run *run = context;
    struct batch *batch = &run->batches[slot];
    const struct search_config config = { .rules = checkers_rules(),
                                          .evaluation = &run->evaluation.base,
                                          .oracle = endgame_tables_oracle(run->opened.tables),
                                          .hash_mib = 1 };
    const uint64_t seed = (uint64_t)cli_number(run->args, &options[OPTION_SEED], 1);
    struct selfplay selfplay = {
        .tables = run->opened.tables,
        .nodes = cli_number(run->args, &options[OPTION_EFFORT], 500),
        .hindsight = (double)cli_number(run->args, &options[OPTION_HINDSIGHT], 75) / 100,
        .random = { hash_add(hash_scramble(seed), (uint64_t)batch->number) },
    };
    enum status status = search_open(&selfplay.search, &config, &batch->err);
    for (int game = 0; game < GAMES_IN_BATCH && status == STATUS_OK; game++)
        status = selfplay_add_game(&selfplay, &batch->out, &batch->err);
    batch->err.code = status;
    search_close(selfplay.search);
}

static bool write_batch(void *context, int slot)
{
    struct run *run = context;
    struct batch *batch = &run->batches[slot];
    progress_advance(1, GAMES_IN_BATCH);
    if (batch->err.code != STATUS_OK)
        run->err = batch->err;
    return batch->err.code == STATUS_OK &&
           sink_write_and_release(&run->sink, &batch->out, &run->err) == STATUS_OK;
}

static enum status read_network(struct pair_network *network, const char *path, struct error *err)
{
    static char bytes[PAIR_FILE_SIZE + 1];
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_from_errno(err, path);
    const struct text text = { bytes, fread(bytes, 1, sizeof bytes, file) };
    fclose(file);
    if (!pair_read_file(network, text))
        return error_set(err, STATUS_INVALID, "%s is damaged, or no network of this version", path);
    return STATUS_OK;
}

static enum status play_all(struct run *run, struct error *err)
{
    static const struct pool_stages stages = { start_batch, play_batch, write_batch, NULL };
    static struct pair_network network;
    const struct cli_args *args = run->args;
    const char *path = cli_string(args, &options[OPTION_NETWORK]);
    run->evaluation = (struct checkers_evaluation){ { "learner" }, path ? &network : NULL };
    if ((path && read_network(&network, path, err) != STATUS_OK) ||
        cli_tables_open(&run->opened, args, checkers_endgames(), NULL, err) != STATUS_OK ||
        sink_open(&run->sink, cli_string(args, &cli_output_options[OPTION_OUTPUT]), err) !=
            STATUS_OK)
        return err->code;
    progress_start(args, (uint64_t)cli_number(args, &options[OPTION_GAMES], 10), "games");
    const enum status status = pool_run(&stages, run, cli_jobs(args), 2 * cli_jobs(args), err);
    progress_stop();
    return status != STATUS_OK || err->code != STATUS_OK ? err->code : sink_commit(&run->sink, err);
}

static enum cli_exit run_play(const struct cli_args *args)
{
    static struct run run;
    run.args = args;
    const enum status status = play_all(&run, &run.err);
    sink_close(&run.sink);
    cli_tables_close(&run.opened);
    return status == STATUS_OK ? EXIT_ALL_WELL : cli_fail(args, "%s", run.err.text);
}

const struct cli_verb play_verb = {
    .name = "play",
    .operands = "",
    .summary = "play games, and write their positions with what each should be valued at",
    .examples = "train-checkers play --network first.bin -o second.txt\n",
    .options = { options, cli_tables_options, cli_output_options, cli_jobs_options },
    .run = run_play,
};
