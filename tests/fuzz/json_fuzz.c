/* JSON: any value, a game record, or a game as Lichess exports it. */
#include "base/utf8.h"
#include "pgn/lichess.h"
#include "pgn/record.h"
#include "promises.h"

static void try_string(struct json value)
{
    const struct text text = json_string(value, fuzz_buffer());
    struct buffer *out = fuzz_buffer();
    struct json again;
    struct error err;
    REQUIRE(utf8_is_valid(text));
    json_add_string(out, text);
    REQUIRE_OK(json_parse(&again, buffer_text(out), &err), err);
    REQUIRE_SAME(json_string(again, fuzz_buffer()), text);
}

static void walk(struct json value)
{
    int64_t number;
    json_to_fixed(value, 3, &number);
    if (json_type(value) == JSON_STRING && memchr(value.text.data, '\\', value.text.size))
        try_string(value);
    struct json item;
    for (struct json_cursor items = json_items(value); json_next_item(&items, &item);)
        walk(item);
    struct json_member member;
    for (struct json_cursor members = json_members(value); json_next_member(&members, &member);)
        walk(member.value);
}

static void require_one_line_copy(struct json object)
{
    struct buffer *out = fuzz_buffer();
    buffer_add_char(out, '{');
    json_put_others(out, object, (const char *const[]){ "fen", NULL });
    buffer_add_char(out, '}');
    fuzz_require_json(buffer_text(out));
    REQUIRE(text_count_lines(buffer_text(out)) == 0);
}

static void try_game(struct json record, unsigned style)
{
    struct pgn_game game = { 0 };
    struct warnings warnings = { 0 };
    struct error err;
    if (fuzz_accepted(pgn_read_record_tags(&game, record, &err), &err)) {
        pgn_choose_rules(&game, (struct pgn_read_options){ .any_game = true });
        if (fuzz_accepted(pgn_read_record_moves(&game, &warnings, &err), &err))
            require_sound_game(&game, style);
    }
    pgn_game_release(&game);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    struct json value;
    struct error err;
    if (!fuzz_accepted(json_parse(&value, fuzz_repaired(input), &err), &err))
        return;
    walk(value);
    require_one_line_copy(value);
    if (lichess_is_game(value)) {
        struct buffer *record = fuzz_buffer();
        lichess_add_record(record, value);
        if (!fuzz_accepted(json_parse(&value, fuzz_copy(buffer_text(record)), &err), &err))
            return;
    }
    if (json_type(value) == JSON_OBJECT)
        try_game(value, dial);
}
