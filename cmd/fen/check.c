#include "cli/given.h"
#include "fen/verbs.h"

enum { OPTION_EPD };
static const struct cli_option options[] = {
    [OPTION_EPD] = { .name = "epd", .help = "write EPD, keeping the operations of the input" },
    { 0 },
};

static void check_position(struct cli_record *record, void *context)
{
    const bool *epd = context;
    struct cli_board board;
    if (!cli_read_board(record, chess_rules(), &board))
        return;
    if (*epd && !record->json) {
        cli_add_epd(record->out, &board, NULL);
        buffer_add_char(record->out, '\n');
    } else {
        cli_add_board(record->out, &board, record->json);
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    if (!cli_check_apart(args, "epd", "json"))
        return EXIT_TROUBLE;
    bool epd = cli_has(args, &options[OPTION_EPD]);
    return cli_run_on_boards(args, check_position, &epd);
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
