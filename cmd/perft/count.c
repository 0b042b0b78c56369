#include "perft/stats.h"
#include "perft/verbs.h"

enum { OPTION_STATS };
static const struct cli_option options[] = {
    [OPTION_STATS] = { .name = "stats",
                       .help = "tabulate captures, castles, checks and so on at each depth" },
    { 0 },
};

static enum status write_count(const struct root *root, void *context, struct error *err)
{
    (void)context;
    uint64_t nodes;
    if (perft_count(&root->counter, &root->pos, root->depth, &nodes, err) != STATUS_OK)
        return err->code;
    struct buffer *out = root->record->out;
    if (root->record->json) {
        buffer_add_text(out, root->head);
        json_put_int(out, "depth", root->depth);
        json_put_uint(out, "nodes", nodes);
        buffer_add_char(out, '}');
    } else {
        buffer_add_uint(out, nodes);
    }
    buffer_add_char(out, '\n');
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    const bool stats = cli_has(args, &options[OPTION_STATS]);
    const struct root_job job = { .least_depth = stats,
                                  .handle = stats ? write_stats : write_count };
    return run_roots(args, &job);
}

const struct cli_verb perft_count_verb = {
    .operands = "DEPTH [POSITION...]",
    .about = "Writes the number of ways to play DEPTH plies, from the start or from each\n"
             "POSITION, which may also be a file of positions, or - for standard input.\n",
    .examples = "perft 7\n"
                "perft --stats 5 '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'\n"
                "perft suite --standard --engine ./my-engine\n",
    .options = { options, ROOT_OPTIONS },
    .run = run,
};
