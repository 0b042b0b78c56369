#include "cli/report.h"
#include "tamerlane/scatter.h"
#include "tamerlane/verbs.h"

enum { MOST_RANDOM_PLIES = 400 };

enum { OPTION_SETUP, OPTION_EMPTY, OPTION_RANDOM, OPTION_SPARSE };
static const struct cli_option options[] = {
    [OPTION_SETUP] = { .name = "setup",
                       .arg = "NAME",
                       .choices = tam_setup_names,
                       .help = "the array (default: masculine)" },
    [OPTION_EMPTY] = { .name = "empty", .help = "an empty board, to fill with `tamerlane edit`" },
    [OPTION_RANDOM] = { .name = "random", .help = "a position from a game of random moves" },
    [OPTION_SPARSE] = { .name = "sparse",
                        .help = "a few random pieces, placed where the special rules apply" },
    { 0 },
};

static enum status make_position(struct cli_board *made, struct random *random, const void *context,
                                 struct error *err)
{
    (void)err;
    const struct cli_args *args = context;
    struct tam_position *pos = tam_in(&made->pos);
    const enum tam_setup setup = cli_choice(args, &options[OPTION_SETUP], TAM_MASCULINE);
    tam_start(pos, setup);
    if (cli_has(args, &options[OPTION_EMPTY]))
        memset(pos->squares, TAM_NONE, sizeof pos->squares);
    else if (cli_has(args, &options[OPTION_RANDOM]))
        tam_wander(pos, 1 + random_below(random, MOST_RANDOM_PLIES), random);
    else if (cli_has(args, &options[OPTION_SPARSE]))
        tam_scatter(pos, setup, random);
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    int asked = 0;
    for (int option = OPTION_EMPTY; option <= OPTION_SPARSE; option++)
        asked += cli_has(args, &options[option]);
    if (asked > 1)
        return cli_usage(args, "choose one of --empty, --random and --sparse");
    return cli_run_new(args, make_position, args);
}

const struct cli_verb tamerlane_new_verb = {
    .name = "new",
    .operands = "",
    .summary = "write a start position, or a random one",
    .examples = "tamerlane new --setup feminine\n"
                "tamerlane new --sparse --count 100 --seed 1\n",
    .options = { options, cli_new_options, cli_output_options },
    .run = run,
};
