#include "chess/rules.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "fen/changed.h"
#include "fen/verbs.h"

enum { OPTION_MOVES };
static const struct cli_option options[] = {
    [OPTION_MOVES] = { .name = "moves",
                       .letter = 'm',
                       .arg = "MOVES",
                       .help =
                           "the moves to make, in SAN, long algebraic or UCI; may be repeated" },
    { 0 },
};

struct application {
    struct fen_options reading;
    struct buffer moves;
};

static void apply_moves(struct cli_record *record, void *context)
{
    const struct application *application = context;
    struct cli_position position;
    if (!cli_read_position(record, application->reading, &position))
        return;
    struct game_position pos;
    *chess_in(&pos) = position.pos;
    struct text rest = buffer_text(&application->moves);
    struct error err;
    game_move move;
    enum status status;
    while ((status = game_take_move(chess_rules(), &pos, &rest, &move, &err)) == STATUS_OK)
        continue;
    if (status != STATUS_END) {
        cli_refuse(record, &err);
        return;
    }
    position.pos = *chess_of(&pos);
    add_changed_position(record, &position);
}

static enum cli_exit run(const struct cli_args *args)
{
    if (!cli_has(args, &options[OPTION_MOVES]))
        return cli_usage(args, "say which moves to make with --moves");
    struct application application = { .reading = { .variant = cli_variant(args) } };
    for (int i = 0; i < args->given_count; i++) {
        if (args->given[i].option == &options[OPTION_MOVES]) {
            pgn_add_in_english(&application.moves, text_of(args->given[i].value),
                               cli_read_options(args).pieces);
            buffer_add_char(&application.moves, ' ');
        }
    }
    const struct cli_job job = { .context = &application,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = apply_moves };
    const enum cli_exit status = cli_run(args, &job);
    buffer_release(&application.moves);
    return status;
}

const struct cli_verb fen_apply_verb = {
    .name = "apply",
    .operands = "--moves MOVES [INPUT...]",
    .summary = "write the position after some moves",
    .examples = "fen apply --moves 'e4 e5 Nf3' startpos\n"
                "fen apply --moves '1. d4 d5 2. c4' startpos | fen moves --san\n",
    .options = { options, cli_pieces_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
