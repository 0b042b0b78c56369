#include "chess/rules.h"
#include "cli/board.h"
#include "cli/board_verbs.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "fen/verbs.h"
#include "screen/verbs.h"

enum {
    OPTION_PUT,
    OPTION_REMOVE,
    OPTION_CLEAR,
    OPTION_MIRROR,
    OPTION_SWAP,
    OPTION_TURN,
    OPTION_CASTLING,
    OPTION_EN_PASSANT,
    OPTION_HALFMOVE,
    OPTION_FULLMOVE
};
static const struct cli_option options[] = {
    [OPTION_PUT] = { .name = "put",
                     .arg = "LIST",
                     .help = "place pieces, White's in capitals, such as Qd4,pe5" },
    [OPTION_REMOVE] = { .name = "remove",
                        .arg = "LIST",
                        .help = "empty these squares, such as d1,d8" },
    [OPTION_CLEAR] = { .name = "clear", .help = "empty the board" },
    [OPTION_MIRROR] = { .name = "mirror", .help = "exchange the a and h sides" },
    [OPTION_SWAP] = { .name = "swap-colors",
                      .help = "turn the board over and exchange the armies and the turn" },
    [OPTION_TURN] = { .name = "turn",
                      .arg = "SIDE",
                      .choices = cli_sides,
                      .help = "set who is to move" },
    [OPTION_CASTLING] = { .name = "castling",
                          .arg = "RIGHTS",
                          .help = "set the castling rights, such as KQkq or -" },
    [OPTION_EN_PASSANT] = { .name = "en-passant",
                            .arg = "SQUARE",
                            .help = "set the en passant square, or -" },
    [OPTION_HALFMOVE] = { .name = "halfmove",
                          .arg = "N",
                          .max = FEN_MAX_COUNTER,
                          .help = "set the plies since a capture or a pawn move" },
    [OPTION_FULLMOVE] = { .name = "fullmove",
                          .arg = "N",
                          .min = 1,
                          .max = FEN_MAX_COUNTER,
                          .help = "set the move number" },
    { 0 },
};

struct editing {
    const struct cli_args *args;
    struct fen_options reading;
};

/* "Qd4", or "Q@d4". */
static bool put_piece(struct chess_position *pos, struct text item)
{
    const enum piece piece = piece_from_letter(item.data[0]);
    struct text place = text_after(item, 1);
    text_take(&place, "@");
    if (piece == NO_PIECE || square_from_text(place) == NO_SQUARE)
        return false;
    chess_put(pos, square_from_text(place), char_is_upper(item.data[0]) ? WHITE : BLACK, piece);
    return true;
}

static enum status edit_squares(struct chess_position *pos, struct text list, bool put,
                                struct error *err)
{
    while (list.size > 0) {
        struct text words = text_take_until(&list, ',');
        for (struct text item; (item = text_take_word(&words)).size > 0;) {
            if (put && !put_piece(pos, item))
                return error_set(err, STATUS_INVALID,
                                 "--put takes a piece and a square, such as Qd4 or pe5, not '%.*s'",
                                 TEXT_SHOWN(item));
            if (!put && square_from_text(item) == NO_SQUARE)
                return error_set(err, STATUS_INVALID,
                                 "--remove takes squares such as d4, not '%.*s'", TEXT_SHOWN(item));
            if (!put)
                chess_remove(pos, square_from_text(item));
        }
    }
    return STATUS_OK;
}

static enum status edit_board(struct chess_position *pos, const struct cli_given *given,
                              struct error *err)
{
    if (given->option == &options[OPTION_PUT] || given->option == &options[OPTION_REMOVE])
        return edit_squares(pos, text_of(given->value), given->option == &options[OPTION_PUT], err);
    if (given->option == &options[OPTION_MIRROR])
        chess_mirror(pos);
    else if (given->option == &options[OPTION_SWAP])
        chess_swap_colors(pos);
    for (bitboard set = given->option == &options[OPTION_CLEAR] ? chess_occupied(pos) : 0; set;)
        chess_remove(pos, board_pop(&set));
    return STATUS_OK;
}

static enum status edit_rights(struct chess_position *pos, const struct editing *editing,
                               struct error *err)
{
    const char *castling = cli_string(editing->args, &options[OPTION_CASTLING]);
    const char *target = cli_string(editing->args, &options[OPTION_EN_PASSANT]);
    const enum chess_variant variant = pos->chess960 ? CHESS_VARIANT_960 : editing->reading.variant;
    if (castling && chess_parse_castling(pos, text_of(castling), variant, err) != STATUS_OK)
        return err->code;
    if (target)
        pos->en_passant = (uint8_t)square_from_text(text_of(target));
    if (target && pos->en_passant == NO_SQUARE && strcmp(target, "-") != 0)
        return error_set(err, STATUS_INVALID, "--en-passant takes a square or -, not '%s'", target);
    return STATUS_OK;
}

/* Rights that an edit takes away go in silence; rights that were asked for and cannot be do not. */
static enum status edit(struct chess_position *pos, const struct editing *editing,
                        struct warnings *warnings, struct error *err)
{
    const struct cli_args *args = editing->args;
    for (int i = 0; i < args->given_count; i++)
        if (edit_board(pos, &args->given[i], err) != STATUS_OK)
            return err->code;
    pos->turn = (uint8_t)(cli_choice(args, &options[OPTION_TURN], pos->turn) % COLORS);
    pos->quiet_plies = (uint32_t)cli_number(args, &options[OPTION_HALFMOVE], pos->quiet_plies);
    pos->move_number = (uint32_t)cli_number(args, &options[OPTION_FULLMOVE], pos->move_number);
    chess_repair(pos, NULL);
    const enum status status = edit_rights(pos, editing, err);
    chess_repair(pos, warnings);
    return status;
}

static void edit_position(struct cli_record *record, void *context)
{
    const struct editing *editing = context;
    struct cli_position position;
    struct error err;
    if (!cli_read_position(record, editing->reading, &position))
        return;
    if (edit(&position.pos, editing, &record->scratch->warnings, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    cli_warn_all(record, &record->scratch->warnings);
    struct cli_board board = { chess_rules(), { { 0 } }, position.object, position.operations };
    *chess_in(&board.pos) = position.pos;
    cli_add_changed_board(record, &board);
}

static enum cli_exit edit_all(const struct cli_args *args)
{
    struct editing editing = { args, { cli_variant(args), CHESS_ANY_BOARD } };
    /* A trial run, so that a slip in the options is told once, before any input is read. */
    struct chess_position trial;
    struct error err;
    chess_start(&trial);
    if (edit(&trial, &editing, NULL, &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    const struct cli_job job = { .context = &editing,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = edit_position };
    return cli_run(args, &job);
}

static enum cli_exit run(const struct cli_args *args)
{
    return screen_edit_or(args, chess_look(), edit_all);
}

const struct cli_verb fen_edit_verb = {
    .name = "edit",
    .operands = "[INPUT...]",
    .summary = "change the pieces, the turn or the rights",
    .about = "The board is changed in the order of the options; the turn, rights and counters\n"
             "are set afterwards. Any placement is allowed: `fen check` tells if it can be.\n",
    .examples = "fen edit --remove b1 startpos\n"
                "fen edit --clear --put Ke1,Qd1,ke8 --turn black startpos\n",
    .options = { options, cli_variant_options, CLI_PIPELINE_OPTIONS, screen_edit_options,
                 SCREEN_OPTIONS },
    .run = run,
};
