/* The verbs that give another position: apply, edit and new. */
#include <unistd.h>

#include "base/clock.h"
#include "cli/board_verbs.h"
#include "cli/games.h"
#include "cli/men.h"
#include "cli/report.h"

const char *const cli_sides[] = { "white", "black", "w", "b", NULL };

enum { OPTION_MOVES };
const struct cli_option cli_apply_options[] = {
    [OPTION_MOVES] = { .name = "moves",
                       .letter = 'm',
                       .arg = "MOVES",
                       .help = "the moves to make; may be repeated" },
    { 0 },
};

void cli_add_given_moves(struct buffer *out, const struct cli_args *args,
                         const struct cli_option *option)
{
    for (int i = 0; i < args->given_count; i++) {
        if (args->given[i].option == option) {
            pgn_add_in_english(out, text_of(args->given[i].value), cli_read_options(args).pieces);
            buffer_add_char(out, '\n');
        }
    }
}

static void apply_moves(struct cli_record *record, void *context)
{
    struct cli_board board;
    if (!cli_read_board(record, cli_rules(record->args), &board))
        return;
    struct text rest = buffer_text(context);
    struct error err;
    game_move move;
    enum status status;
    while ((status = game_take_move(board.rules, &board.pos, &rest, &move, &err)) == STATUS_OK)
        continue;
    if (status == STATUS_END)
        cli_add_changed_board(record, &board);
    else
        cli_refuse(record, &err);
}

enum cli_exit cli_run_apply(const struct cli_args *args)
{
    if (!cli_has(args, &cli_apply_options[OPTION_MOVES]))
        return cli_usage(args, "say which moves to make with --moves");
    struct buffer moves = { 0 };
    cli_add_given_moves(&moves, args, &cli_apply_options[OPTION_MOVES]);
    const enum cli_exit status = cli_run_on_boards(args, apply_moves, &moves);
    buffer_release(&moves);
    return status;
}

enum { OPTION_PUT, OPTION_REMOVE, OPTION_CLEAR, OPTION_SWAP, OPTION_TURN };
const struct cli_option cli_edit_options[] = {
    [OPTION_PUT] = { .name = "put", .arg = "LIST", .help = "place these pieces" },
    [OPTION_REMOVE] = { .name = "remove", .arg = "LIST", .help = "empty these squares" },
    [OPTION_CLEAR] = { .name = "clear", .help = "empty the board" },
    [OPTION_SWAP] = { .name = "swap-colors",
                      .help = "turn the board round and exchange the armies and the turn" },
    [OPTION_TURN] = { .name = "turn",
                      .arg = "SIDE",
                      .choices = cli_sides,
                      .help = "set who is to move" },
    { 0 },
};

static enum status edit_squares(const struct cli_game *game, struct game_position *pos,
                                struct text list, bool put, struct error *err)
{
    for (struct text item; (item = men_take_item(&list)).size > 0;) {
        struct look_man man = { LOOK_EMPTY, false };
        struct text squares = item;
        const enum status status = !put || men_take_man(game->look(), &squares, &man)
                                       ? men_place(game->look(), pos, man, squares, err)
                                       : STATUS_END;
        if (status == STATUS_END)
            return error_set(err, STATUS_INVALID, "--%s such as %s, not '%.*s'",
                             put ? "put takes a piece and a square," : "remove takes squares",
                             put ? game->put_example : game->square_example, TEXT_SHOWN(item));
        if (status != STATUS_OK)
            return error_prepend(err, "--put: ");
    }
    return STATUS_OK;
}

static enum status edit(const struct cli_args *args, struct game_position *pos,
                        struct warnings *warnings, struct error *err)
{
    const struct cli_option *options = cli_edit_options;
    const struct cli_game *game = args->program->game;
    for (int i = 0; i < args->given_count; i++) {
        const struct cli_given *given = &args->given[i];
        const bool put = given->option == &options[OPTION_PUT];
        if ((put || given->option == &options[OPTION_REMOVE]) &&
            edit_squares(game, pos, text_of(given->value), put, err) != STATUS_OK)
            return err->code;
        if (given->option == &options[OPTION_SWAP])
            game->swap_colors(pos);
        if (given->option == &options[OPTION_CLEAR])
            look_clear(game->look(), pos);
        if (game->edit_board)
            game->edit_board(pos, given->option);
    }
    if (cli_has(args, &options[OPTION_TURN]))
        game->look()->set_turn(pos, cli_choice(args, &options[OPTION_TURN], 0) % 2);
    return game->edit_more ? game->edit_more(pos, args, warnings, err) : STATUS_OK;
}

static void edit_position(struct cli_record *record, void *context)
{
    (void)context;
    struct cli_board board;
    struct error err;
    if (!cli_read_any_board(record, &board))
        return;
    if (edit(record->args, &board.pos, &record->scratch->warnings, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    cli_warn_all(record, &record->scratch->warnings);
    cli_add_changed_board(record, &board);
}

enum cli_exit cli_run_edit(const struct cli_args *args)
{
    /* A trial run, so that a slip in the options is told once, before any input is read. */
    struct game_position trial;
    struct error err;
    cli_rules(args)->start(&trial);
    if (edit(args, &trial, NULL, &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    return cli_run_on_boards(args, edit_position, NULL);
}

enum { OPTION_COUNT, OPTION_SEED };
const struct cli_option cli_new_options[] = {
    [OPTION_COUNT] = { .name = "count",
                       .letter = 'n',
                       .arg = "N",
                       .max = INT64_MAX,
                       .help = "write N positions" },
    [OPTION_SEED] = { .name = "seed",
                      .arg = "N",
                      .max = INT64_MAX,
                      .help = "make the same random choices again" },
    { 0 },
};

enum cli_exit cli_run_new(const struct cli_args *args, cli_position_maker *make,
                          const void *context)
{
    if (args->operand_count > 0)
        return cli_usage(args, "`%s new` takes no input, so '%s' is unexpected",
                         args->program->name, args->operands[0]);
    const uint64_t any_seed = hash_add((uint64_t)clock_ns(), (uint64_t)getpid()) >> 1;
    struct random random = { (uint64_t)cli_number(args, &cli_new_options[OPTION_SEED],
                                                  (int64_t)any_seed) };
    struct cli_board board = { .rules = cli_rules(args), .operations = text_of("") };
    struct buffer line = { 0 };
    struct sink sink = { 0 };
    struct error err;
    enum status status =
        sink_open(&sink, cli_string(args, &cli_output_options[OPTION_OUTPUT]), &err);
    for (int64_t left = cli_number(args, &cli_new_options[OPTION_COUNT], 1);
         left > 0 && status == STATUS_OK; left--) {
        status = make(&board, &random, context, &err);
        if (status != STATUS_OK)
            break;
        line.size = 0;
        cli_add_board(&line, &board, cli_has(args, &cli_output_options[OPTION_JSON]));
        status = sink_write(&sink, buffer_text(&line), &err);
    }
    if (status == STATUS_OK)
        status = sink_commit(&sink, &err);
    buffer_release(&line);
    sink_close(&sink);
    return status == STATUS_OK ? EXIT_ALL_WELL : cli_fail(args, "%s", err.text);
}
