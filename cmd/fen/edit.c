#include "fen/verbs.h"
#include "screen/verbs.h"

enum { OPTION_MIRROR, OPTION_CASTLING, OPTION_EN_PASSANT, OPTION_HALFMOVE, OPTION_FULLMOVE };
static const struct cli_option options[] = {
    [OPTION_MIRROR] = { .name = "mirror", .help = "exchange the a and h sides" },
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

void fen_edit_board(struct game_position *pos, const struct cli_option *given)
{
    if (given == &options[OPTION_MIRROR])
        chess_mirror(chess_in(pos));
}

static enum status edit_rights(struct chess_position *pos, const struct cli_args *args,
                               struct error *err)
{
    const char *castling = cli_string(args, &options[OPTION_CASTLING]);
    const char *target = cli_string(args, &options[OPTION_EN_PASSANT]);
    const enum chess_variant variant = pos->chess960 ? CHESS_VARIANT_960 : cli_variant(args);
    if (castling && chess_parse_castling(pos, text_of(castling), variant, err) != STATUS_OK)
        return err->code;
    if (target)
        pos->en_passant = (uint8_t)square_from_text(text_of(target));
    if (target && pos->en_passant == NO_SQUARE && strcmp(target, "-") != 0)
        return error_set(err, STATUS_INVALID, "--en-passant takes a square or -, not '%s'", target);
    return STATUS_OK;
}

/* Rights that an edit takes away go in silence; rights that were asked for and cannot be do not. */
enum status fen_edit_more(struct game_position *position, const struct cli_args *args,
                          struct warnings *warnings, struct error *err)
{
    struct chess_position *pos = chess_in(position);
    pos->quiet_plies = (uint32_t)cli_number(args, &options[OPTION_HALFMOVE], pos->quiet_plies);
    pos->move_number = (uint32_t)cli_number(args, &options[OPTION_FULLMOVE], pos->move_number);
    chess_repair(pos, NULL);
    const enum status status = edit_rights(pos, args, err);
    chess_repair(pos, warnings);
    return status;
}

static enum cli_exit run(const struct cli_args *args)
{
    return screen_edit_or(args, chess_look(), cli_run_edit);
}

const struct cli_verb fen_edit_verb = {
    .name = "edit",
    .operands = "[INPUT...]",
    .summary = "change the pieces, the turn or the rights",
    .about = "White's pieces are in capitals. The board is changed in the order of the\n"
             "options; the turn, rights and counters are set afterwards. Any placement is\n"
             "allowed: `fen check` tells if it can be.\n",
    .examples = "fen edit --remove b1 startpos\n"
                "fen edit --clear --put Ke1,Qd1,ke8 --turn black startpos\n",
    .options = { cli_edit_options, options, cli_variant_options, CLI_PIPELINE_OPTIONS,
                 screen_edit_options, CHESS_SCREEN_OPTIONS },
    .run = run,
};
