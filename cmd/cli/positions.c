#include "cli/positions.h"

#include "base/utf8.h"
#include "chess/epd.h"
#include "chess/rules.h"
#include "cli/games.h"
#include "pgn/dialect.h"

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

bool cli_refuse_position(struct cli_record *record, const struct game_rules *rules,
                         struct text text, struct error *err)
{
    const struct game_rules *other = pgn_rules_of_position(text);
    struct game_position pos;
    struct error ignored;
    if (other && other != rules &&
        other->parse(&pos, text_take_until(&text, ';'), NULL, &ignored) == STATUS_OK)
        error_set(err, STATUS_INVALID, "this is a position of %s, not of %s; `%s` reads it",
                  other->title, rules->title, other == chess_rules() ? "fen" : other->name);
    return cli_refuse(record, err);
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
    if (!cli_position_text(record, &text))
        return false;
    if (record->format == FORMAT_JSON && options.variant == CHESS_VARIANT_DETECT &&
        json_is_true(json_get(record->object, "chess960")))
        options.variant = CHESS_VARIANT_960;
    struct text *operations = record->format == FORMAT_JSON ? NULL : &position->operations;
    if (fen_parse(&position->pos, text, options, operations, &scratch->warnings, &err) != STATUS_OK)
        return cli_refuse_position(record, chess_rules(), text, &err);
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

void cli_put_given_keys(struct buffer *out, struct json object, struct text operations,
                        const char *const *replaced)
{
    put_operations(out, operations);
    struct json_member member;
    for (struct json_cursor cursor = json_members(object); json_next_member(&cursor, &member);)
        if (!text_is(member.name, "fen") && !text_is(member.name, "chess960") &&
            !(replaced && text_is_listed(member.name, replaced)))
            json_put_member(out, &member);
}

void cli_begin_position(struct buffer *out, const struct cli_position *position,
                        const char *const *replaced)
{
    buffer_add(out, "{\"fen\":\"");
    fen_add(out, &position->pos);
    buffer_add_char(out, '"');
    if (position->pos.chess960)
        json_put_bool(out, "chess960", true);
    cli_put_given_keys(out, position->object, position->operations, replaced);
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
