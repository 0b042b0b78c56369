#include "cli/pipeline.h"
#include "cli/positions.h"
#include "fen/verbs.h"

enum { OPTION_EPD };
static const struct cli_option options[] = {
    [OPTION_EPD] = { .name = "epd", .help = "write EPD, keeping the operations of the input" },
    { 0 },
};

struct check {
    struct fen_options reading;
    bool epd;
};

static void check_position(struct cli_record *record, void *context)
{
    const struct check *check = context;
    struct cli_position position;
    if (!cli_read_position(record, check->reading, &position))
        return;
    if (check->epd && !record->json) {
        cli_add_epd(record->out, &position, NULL);
        buffer_add_char(record->out, '\n');
    } else {
        cli_add_position(record->out, &position, record->json, NULL);
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    struct check check = { { .variant = cli_variant(args) }, cli_has(args, &options[OPTION_EPD]) };
    const struct cli_job job = { .context = &check,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = check_position };
    return cli_run(args, &job);
}

const struct cli_verb fen_check_verb = {
    .name = "check",
    .operands = "[INPUT...]",
    .summary = "write the canonical FEN of each good position",
    .about = "Stale castling rights and en passant squares are dropped with a warning. An\n"
             "impossible position is refused, with every reason.\n",
    .examples = "fen check positions.epd\n"
                "fen check '4k3/8/8/8/8/8/4P3/4K3 w KQ -'\n",
    .options = { options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
