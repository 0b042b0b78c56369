#include "cli/positions.h"

#include "base/utf8.h"
#include "chess/epd.h"
#include "chess/rules.h"
#include "cli/games.h"

const struct cli_option cli_variant_options[] = {
    [OPTION_CHESS960] = { .name = "chess960", .help = "take every position as Chess960" },
    [OPTION_NO_CHESS960] = { .name = "no-chess960",
                             .help = "take none as Chess960: unusual castling rights are stale" },
    { 0 },
};

enum chess_variant cli_variant(const struct cli_args *args)
{
    if (cli_has(args, &cli_variant_options[OPTION_CHESS960]))
        return CHESS_VARIANT_960;
    return cli_has(args, &cli_variant_options[OPTION_NO_CHESS960]) ? CHESS_VARIANT_STANDARD
                                                                   : CHESS_VARIANT_DETECT;
}

static bool read_last_position(struct cli_record *record, struct cli_position *position)
{
    const struct pgn_game *game =
        cli_read_game(record, (struct pgn_read_options){ .skip_comments = true });
    if (!game)
        return false;
    struct game_position last;
    pgn_final_position(game, &last);
    position->pos = *chess_of(&last);
    return true;
}

bool cli_read_position(struct cli_record *record, struct fen_options options,
                       struct cli_position *position)
{
    struct cli_scratch *scratch = record->scratch;
    position->object = record->is_game ? (struct json){ 0 } : record->object;
    position->operations = text_of("");
    if (record->is_game)
        return read_last_position(record, position);

    struct error err;
    struct text text;
    if (record->format == FORMAT_JSON) {
        const struct json fen = json_get(record->object, "fen");
        if (json_type(fen) != JSON_STRING) {
            error_set(&err, STATUS_INVALID, "a record needs a string 'fen', or 'tags' for a game");
            return cli_refuse(record, &err);
        }
        text = json_string(fen, &scratch->text);
        if (options.variant == CHESS_VARIANT_DETECT &&
            json_is_true(json_get(record->object, "chess960")))
            options.variant = CHESS_VARIANT_960;
    } else {
        text = utf8_repaired(record->text, &scratch->recoded);
    }
    struct text *operations = record->format == FORMAT_JSON ? NULL : &position->operations;
    if (fen_parse(&position->pos, text, options, operations, &scratch->warnings, &err) != STATUS_OK)
        return cli_refuse(record, &err);
    cli_warn_all(record, &scratch->warnings);
    return true;
}

/* `id` gets a key of its own, as it has in puzzles; the others go under `epd`. */
static void put_operations(struct buffer *out, struct text operations)
{
    struct epd_operation operation;
    struct text id = { 0 };
    bool opened = false;
    while (epd_take_operation(&operations, &operation)) {
        if (text_is(operation.name, "id")) {
            id = epd_unquoted(operation.operands);
        } else if (!epd_is_counter(operation.name)) {
            buffer_add(out, opened ? "," : ",\"epd\":{");
            opened = true;
            json_add_string(out, operation.name);
            buffer_add_char(out, ':');
            json_add_string(out, epd_unquoted(operation.operands));
        }
    }
    buffer_add(out, opened ? "}" : "");
    if (id.data) {
        json_add_key(out, "id");
        json_add_string(out, id);
    }
}

void cli_begin_position(struct buffer *out, const struct cli_position *position,
                        const char *const *replaced)
{
    buffer_add(out, "{\"fen\":\"");
    fen_add(out, &position->pos);
    buffer_add_char(out, '"');
    if (position->pos.chess960)
        json_put_bool(out, "chess960", true);
    put_operations(out, position->operations);
    struct json_member member;
    for (struct json_cursor cursor = json_members(position->object);
         json_next_member(&cursor, &member);)
        if (!text_is(member.name, "fen") && !text_is(member.name, "chess960") &&
            !(replaced && text_is_listed(member.name, replaced)))
            json_put_member(out, &member);
}

void cli_add_epd(struct buffer *out, const struct cli_position *position,
                 bool (*keep)(struct text name))
{
    fen_add_epd(out, &position->pos);
    struct epd_operation operation;
    for (struct text rest = position->operations; epd_take_operation(&rest, &operation);)
        if (!epd_is_counter(operation.name) && (!keep || keep(operation.name)))
            epd_add_operation(out, operation);
    epd_add_counters(out, &position->pos);
}

void cli_add_position(struct buffer *out, const struct cli_position *position, bool json,
                      const char *const *replaced)
{
    if (json)
        cli_begin_position(out, position, replaced);
    else
        fen_add(out, &position->pos);
    buffer_add(out, json ? "}\n" : "\n");
}
