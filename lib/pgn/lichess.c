#include "pgn/lichess.h"

#include <inttypes.h>
#include <time.h>

#include "pgn/record.h"

bool lichess_is_game(struct json object)
{
    return json_type(json_get(object, "moves")) == JSON_STRING &&
           json_type(json_get(object, "players")) == JSON_OBJECT;
}

/* A string without its quotes, but with its escapes, so that it can be copied into another. */
static struct text inside(struct json value)
{
    return json_type(value) == JSON_STRING
               ? (struct text){ value.text.data + 1, value.text.size - 2 }
           : json_type(value) == JSON_NUMBER ? value.text
                                             : text_of("");
}

static void put_text(struct buffer *out, const char *key, const char *prefix, struct text text)
{
    if (text.size == 0)
        return;
    json_add_key(out, key);
    buffer_printf(out, "\"%s", prefix);
    buffer_add_text(out, text);
    buffer_add_char(out, '"');
}

static const char *result_of(struct json game)
{
    static const char *const undecided[] = { "",        "created",       "started", "aborted",
                                             "noStart", "unknownFinish", NULL };
    const struct text winner = inside(json_get(game, "winner"));
    return text_is(winner, "white")                                      ? "1-0"
           : text_is(winner, "black")                                    ? "0-1"
           : text_is_listed(inside(json_get(game, "status")), undecided) ? "*"
                                                                         : "1/2-1/2";
}

static void put_date(struct buffer *out, struct json created)
{
    int64_t milliseconds;
    struct tm parts;
    char text[32];
    if (!json_to_fixed(created, 0, &milliseconds) ||
        !gmtime_r(&(time_t){ milliseconds / 1000 }, &parts))
        return;
    put_text(out, "Date", "",
             (struct text){ text, strftime(text, sizeof text, "%Y.%m.%d", &parts) });
    put_text(out, "UTCTime", "", (struct text){ text, strftime(text, sizeof text, "%T", &parts) });
}

static void put_player(struct buffer *out, struct json player, const char *const tags[3])
{
    const struct json user = json_get(player, "user");
    const struct text name =
        inside(json_is_missing(user) ? json_get(player, "name") : json_get(user, "name"));
    if (name.size > 0)
        put_text(out, tags[0], "", name);
    else
        put_text(out, tags[0], "lichess AI level ", inside(json_get(player, "aiLevel")));
    put_text(out, tags[1], "", inside(json_get(player, "rating")));
    put_text(out, tags[2], "", inside(json_get(user, "title")));
}

static void put_tags(struct buffer *out, struct json game)
{
    const struct json players = json_get(game, "players");
    const struct json clock = json_get(game, "clock");
    const struct json opening = json_get(game, "opening");
    const struct text variant = inside(json_get(game, "variant"));
    const struct text speed = inside(json_get(game, "speed"));
    buffer_printf(out, "\"tags\":{\"Event\":\"%s ",
                  json_is_true(json_get(game, "rated")) ? "rated" : "casual");
    buffer_add_text(out, speed);
    buffer_add(out, speed.size > 0 ? " game\"" : "game\"");
    put_text(out, "Site", "https://lichess.org/", inside(json_get(game, "id")));
    put_date(out, json_get(game, "createdAt"));
    put_player(out, json_get(players, "white"),
               (const char *const[]){ "White", "WhiteElo", "WhiteTitle" });
    put_player(out, json_get(players, "black"),
               (const char *const[]){ "Black", "BlackElo", "BlackTitle" });
    json_put_string(out, "Result", result_of(game));
    if (!text_is(variant, "standard"))
        put_text(out, "Variant", "", variant);
    put_text(out, "FEN", "", inside(json_get(game, "initialFen")));
    int64_t initial;
    int64_t increment;
    if (json_to_fixed(json_get(clock, "initial"), 0, &initial) &&
        json_to_fixed(json_get(clock, "increment"), 0, &increment))
        buffer_printf(out, ",\"TimeControl\":\"%" PRId64 "+%" PRId64 "\"", initial, increment);
    put_text(out, "ECO", "", inside(json_get(opening, "eco")));
    put_text(out, "Opening", "", inside(json_get(opening, "name")));
    if (text_is(inside(json_get(game, "status")), "outoftime"))
        json_put_string(out, "Termination", "Time forfeit");
    buffer_add_char(out, '}');
}

static void put_verdict(struct buffer *out, struct json analysis)
{
    const struct json judgment = json_get(analysis, "judgment");
    const struct text name = inside(json_get(judgment, "name"));
    enum pgn_judgement kind = PGN_BLUNDER;
    while (kind != PGN_UNJUDGED && !text_is_any_case(name, pgn_judgement_name(kind)))
        kind--;
    if (kind == PGN_UNJUDGED) {
        put_text(out, "judgement", "", name);
        return;
    }
    buffer_printf(out, ",\"nags\":[%d],\"judgement\":\"%s\"", pgn_judgement_glyph(kind),
                  pgn_judgement_name(kind));
    put_text(out, "comment", "", inside(json_get(judgment, "comment")));
    put_text(out, "best", "", inside(json_get(analysis, "best")));
    struct text line = text_trim(inside(json_get(analysis, "variation")));
    if (line.size == 0)
        return;
    buffer_add(out, ",\"variations\":[[");
    for (struct text san; (san = text_take_word(&line)).size > 0;) {
        json_add_comma(out);
        json_add_string(out, san);
    }
    buffer_add(out, "]]");
}

static void add_move(struct buffer *out, struct text san, struct json clock, struct json analysis)
{
    int64_t value;
    json_add_comma(out);
    buffer_add(out, "{\"san\":");
    json_add_string(out, san);
    if (json_to_fixed(clock, 0, &value)) {
        json_add_key(out, "clock");
        buffer_add_fixed(out, value, 2, 0);
    } else if (!json_is_missing(clock)) {
        json_add_key(out, "clock");
        buffer_add_text(out, clock.text);
    }
    const bool mates = !json_is_missing(json_get(analysis, "mate"));
    const struct json score = json_get(analysis, mates ? "mate" : "eval");
    if (!json_is_missing(score)) {
        buffer_add(out, mates ? ",\"eval\":{\"mate\":" : ",\"eval\":{\"cp\":");
        buffer_add_text(out, score.text);
        buffer_add_char(out, '}');
    }
    put_verdict(out, analysis);
    buffer_add_char(out, '}');
}

static struct json next_item(struct json_cursor *cursor)
{
    struct json item;
    return json_next_item(cursor, &item) ? item : (struct json){ 0 };
}

void lichess_add_record(struct buffer *out, struct json game)
{
    struct json_cursor clocks = json_items(json_get(game, "clocks"));
    struct json_cursor analysis = json_items(json_get(game, "analysis"));
    struct text moves = inside(json_get(game, "moves"));
    buffer_add_char(out, '{');
    put_tags(out, game);
    json_put_string(out, "result", result_of(game));
    buffer_add(out, ",\"moves\":[");
    for (struct text san; (san = text_take_word(&moves)).size > 0;)
        add_move(out, san, next_item(&clocks), next_item(&analysis));
    buffer_add_char(out, ']');
    json_put_others(out, game, pgn_game_keys);
    buffer_add_char(out, '}');
}
