/* Reading a record that is no game. */
#include "base/utf8.h"
#include "cli/board.h"
#include "motifs/csv.h"
#include "pgn/dialect.h"

const struct cli_option cli_variant_options[] = {
    [OPTION_CHESS960] = { .name = "chess960", .help = "take every position as Chess960" },
    [OPTION_NO_CHESS960] = { .name = "no-chess960",
                             .help = "take none as Chess960: unusual castling rights are stale" },
    { 0 },
};

enum chess_variant cli_variant(const struct cli_args *args)
{
    for (int i = args->given_count; i-- > 0;) {
        if (args->given[i].option == &cli_variant_options[OPTION_CHESS960])
            return CHESS_VARIANT_960;
        if (args->given[i].option == &cli_variant_options[OPTION_NO_CHESS960])
            return CHESS_VARIANT_STANDARD;
    }
    return CHESS_VARIANT_DETECT;
}

bool cli_position_text(struct cli_record *record, struct text *text)
{
    if (record->format != FORMAT_JSON) {
        *text = utf8_repaired(record->text, &record->scratch->recoded);
        return true;
    }
    const struct json fen = json_get(record->object, "fen");
    *text = json_string(fen, &record->scratch->text);
    if (json_type(fen) == JSON_STRING)
        return true;
    struct error err;
    error_set(&err, STATUS_INVALID, "a record needs a string 'fen', or 'tags' for a game");
    return cli_refuse(record, &err);
}

static bool is_puzzle_row(struct text text)
{
    struct puzzle_row row;
    puzzle_row_read(&row, text);
    return row.kind == PUZZLE_HEADER || (row.kind == PUZZLE_ROW && row.columns > PUZZLE_MOVES &&
                                         fen_is_likely(row.cells[PUZZLE_FEN]));
}

/* As cli_refuse, but a puzzle or a good position of another game is named as such. */
static bool refuse_position(struct cli_record *record, const struct game_rules *rules,
                            struct text text, struct error *err)
{
    const struct game_rules *other = pgn_rules_of_position(text);
    struct game_position pos;
    struct error ignored;
    if (rules == chess_rules() && is_puzzle_row(text))
        error_set(err, STATUS_INVALID,
                  "this is a line of a puzzle CSV; `motifs --json` turns those into positions");
    else if (other && other != rules &&
             other->parse(&pos, text_take_until(&text, ';'), NULL, &ignored) == STATUS_OK)
        error_set(err, STATUS_INVALID, "this is a position of %s, not of %s; `%s` reads it",
                  other->title, rules->title, other == chess_rules() ? "fen" : other->name);
    return cli_refuse(record, err);
}

static enum status parse_chess(struct cli_record *record, struct cli_board *board, struct text text,
                               struct fen_options options, struct error *err)
{
    const bool json = record->format == FORMAT_JSON;
    const bool told =
        options.variant == CHESS_VARIANT_960 || options.variant == CHESS_VARIANT_STANDARD;
    if (json && !told && json_is_true(json_get(record->object, "chess960")))
        options.variant = CHESS_VARIANT_960;
    return fen_parse(chess_in(&board->pos), text, options, json ? NULL : &board->operations,
                     &record->scratch->warnings, err);
}

static enum status parse_other(struct cli_record *record, struct cli_board *board, struct text text,
                               bool any_placement, struct error *err)
{
    board->operations = text;
    text = text_take_until(&board->operations, ';');
    return any_placement ? record->args->program->game->look()->parse_any(&board->pos, text, err)
                         : board->rules->parse(&board->pos, text, &record->scratch->warnings, err);
}

bool cli_parse_board(struct cli_record *record, const struct game_rules *rules,
                     struct fen_options options, struct cli_board *board)
{
    *board =
        (struct cli_board){ .rules = rules, .object = record->object, .operations = text_of("") };
    struct text text;
    struct error err;
    if (!cli_position_text(record, &text))
        return false;
    if ((rules == chess_rules() ? parse_chess(record, board, text, options, &err)
                                : parse_other(record, board, text, options.rigor == CHESS_ANY_BOARD,
                                              &err)) != STATUS_OK)
        return refuse_position(record, rules, text, &err);
    cli_warn_all(record, &record->scratch->warnings);
    return true;
}
