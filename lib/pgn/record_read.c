#include "pgn/record.h"

#include "base/bounds.h"
#include "chess/fen.h"
#include "chess/rules.h"
#include "pgn/commands.h"
#include "pgn/dialect.h"
#include "pgn/glyph.h"
#include "pgn/setup.h"
#include "pgn/syntax.h"

/* The values of a move's object, in the order of pgn_move_keys. */
enum move_key {
    KEY_UCI,
    KEY_SAN,
    KEY_NAGS,
    KEY_COMMENT,
    KEY_COMMENT_BEFORE,
    KEY_CLOCK,
    KEY_EVAL,
    KEY_JUDGEMENT,
    KEY_BEST,
    KEY_VARIATIONS,
    KEY_LAYOUT,
    KEY_COUNT,
};

struct reader {
    struct pgn_game *game;
    struct pgn_remarks laid_out;
    struct error *err;
};

/* Where a line starts. */
struct place {
    const struct game_position *position;
    int plies;
    int depth;
};

/* A string's text, lasting as long as the game. */
static struct text lasting_string(struct pgn_game *game, struct json value)
{
    const struct text text = json_string(value, &game->scratch);
    return text.data == game->scratch.data ? pgn_keep(game, text) : text;
}

static enum status expect(struct json value, enum json_type type, const char *key,
                          struct error *err)
{
    static const char *const names[] = {
        [JSON_NUMBER] = "a number",
        [JSON_STRING] = "a string",
        [JSON_ARRAY] = "an array",
        [JSON_OBJECT] = "an object",
    };
    if (json_is_missing(value) || json_type(value) == type)
        return STATUS_OK;
    return error_set(err, STATUS_INVALID, "'%s' must be %s, not %.*s", key, names[type],
                     TEXT_SHOWN(value.text));
}

/* A tag is one line of PGN, so line ends in its value become spaces. */
static struct text tag_value(struct pgn_game *game, struct json value)
{
    if (json_type(value) != JSON_STRING)
        return value.text;
    const struct text text = json_string(value, &game->scratch);
    if (text.data != game->scratch.data)
        return text;
    for (size_t i = 0; i < text.size; i++)
        if (char_is_line_end(text.data[i]))
            game->scratch.data[i] = ' ';
    return pgn_keep(game, text);
}

enum status pgn_read_record_tags(struct pgn_game *game, struct json record, struct error *err)
{
    const struct json tags = json_get(record, "tags");
    if (pgn_game_clear(game, err) != STATUS_OK ||
        expect(tags, JSON_OBJECT, "tags", err) != STATUS_OK)
        return err->code;
    game->extra = record;
    struct json_member member;
    for (struct json_cursor cursor = json_members(tags); json_next_member(&cursor, &member);) {
        const struct text name = lasting_string(game, member.key);
        if (!pgn_is_tag_name(name))
            return error_set(err, STATUS_INVALID, "'%.*s' cannot be the name of a tag",
                             TEXT_SHOWN(name));
        if (json_type(member.value) >= JSON_ARRAY)
            return error_set(err, STATUS_INVALID, "the tag %.*s must be a string",
                             TEXT_SHOWN(name));
        if (!json_is_missing(member.value))
            pgn_add_tag(game, name, tag_value(game, member.value));
    }
    return pgn_game_status(game, err);
}

/* A move may also be just a string. Returns whether it has keys that we do not know. */
static bool sort_keys(struct json move, struct json values[KEY_COUNT])
{
    bool unknown = false;
    if (json_type(move) == JSON_STRING)
        values[KEY_UCI] = move;
    struct json_member member;
    for (struct json_cursor cursor = json_members(move); json_next_member(&cursor, &member);) {
        const int key = text_place_in(member.name, pgn_move_keys);
        if (key >= 0)
            values[key] = member.value;
        unknown |= key < 0;
    }
    return unknown;
}

static enum status check_types(const struct json values[KEY_COUNT], struct error *err)
{
    static const enum json_type types[KEY_COUNT] = {
        [KEY_UCI] = JSON_STRING,
        [KEY_SAN] = JSON_STRING,
        [KEY_NAGS] = JSON_ARRAY,
        [KEY_COMMENT] = JSON_STRING,
        [KEY_COMMENT_BEFORE] = JSON_STRING,
        [KEY_CLOCK] = JSON_NUMBER,
        [KEY_EVAL] = JSON_OBJECT,
        [KEY_JUDGEMENT] = JSON_STRING,
        [KEY_BEST] = JSON_STRING,
        [KEY_VARIATIONS] = JSON_ARRAY,
        [KEY_LAYOUT] = JSON_ARRAY,
    };
    for (int key = 0; key < KEY_COUNT; key++)
        if (values[key].text.size > 0 &&
            expect(values[key], types[key], pgn_move_keys[key], err) != STATUS_OK)
            return err->code;
    if (json_is_missing(values[KEY_UCI]) && json_is_missing(values[KEY_SAN]))
        return error_set(err, STATUS_INVALID, "a move needs 'uci' or 'san'");
    return STATUS_OK;
}

static enum status parse_move(struct reader *reader, const struct game_position *pos,
                              struct json value, game_move *move)
{
    const struct text text = json_string(value, &reader->game->scratch);
    return reader->game->rules->parse_move(pos, text, move, reader->err);
}

static enum status read_glyphs(struct reader *reader, pgn_index node, struct json nags)
{
    struct json item;
    for (struct json_cursor cursor = json_items(nags); json_next_item(&cursor, &item);) {
        uint64_t glyph;
        if (!text_to_uint(item.text, &glyph) || glyph > GLYPH_HIGHEST)
            return error_set(reader->err, STATUS_INVALID,
                             "'nags' holds numbers from 0 to 255, not %.*s", TEXT_SHOWN(item.text));
        pgn_add_glyph(reader->game, node, (int)glyph);
    }
    return STATUS_OK;
}

static enum status read_opinion(struct reader *reader, pgn_index node,
                                const struct json values[KEY_COUNT],
                                const struct game_position *before)
{
    if (!json_is_missing(values[KEY_JUDGEMENT])) {
        const struct text name = json_string(values[KEY_JUDGEMENT], &reader->game->scratch);
        struct pgn_note note = { .kind = PGN_JUDGEMENT, .judgement = PGN_BLUNDER };
        while (note.judgement != PGN_UNJUDGED && !text_is(name, pgn_judgement_name(note.judgement)))
            note.judgement--;
        if (note.judgement == PGN_UNJUDGED)
            return error_set(reader->err, STATUS_INVALID,
                             "'judgement' is inaccuracy, mistake or blunder, not '%.*s'",
                             TEXT_SHOWN(name));
        pgn_add_note(reader->game, node, note);
    }
    if (!json_is_missing(values[KEY_BEST])) {
        struct pgn_note note = { .kind = PGN_BEST };
        if (parse_move(reader, before, values[KEY_BEST], &note.best) != STATUS_OK)
            return error_prepend(reader->err, "'best': ");
        pgn_add_note(reader->game, node, note);
    }
    return STATUS_OK;
}

static enum status read_commands(const struct json values[KEY_COUNT], struct score *eval,
                                 int64_t *clock_ms, struct error *err)
{
    const struct json mate = json_get(values[KEY_EVAL], "mate");
    const struct json amount = json_is_missing(mate) ? json_get(values[KEY_EVAL], "cp") : mate;
    int64_t value;
    if (!json_is_missing(values[KEY_EVAL]) &&
        !(json_to_fixed(amount, 0, &value) &&
          score_set(eval, json_is_missing(mate) ? SCORE_CENTIPAWNS : SCORE_MATE, value)))
        return error_set(err, STATUS_INVALID, "'eval' must be {\"cp\":N} or {\"mate\":N}");
    if (!json_is_missing(values[KEY_CLOCK]) &&
        (!json_to_fixed(values[KEY_CLOCK], 3, clock_ms) || *clock_ms < 0))
        return error_set(err, STATUS_INVALID, "'clock' must be a number of seconds, 0 or more");
    return STATUS_OK;
}

static bool layout_agrees(struct reader *reader, struct json layout, struct text comment,
                          struct score eval, int64_t clock_ms)
{
    struct pgn_remarks *remarks = &reader->laid_out;
    pgn_remarks_clear(remarks);
    struct json item;
    for (struct json_cursor cursor = json_items(layout); json_next_item(&cursor, &item);)
        pgn_remarks_add(remarks, json_string(item, &reader->game->scratch));
    return text_equals(buffer_text(&remarks->text), comment) && score_equals(remarks->eval, eval) &&
           remarks->clock_ms == clock_ms;
}

static enum status read_line(struct reader *reader, pgn_index head, struct json moves,
                             struct place place);

/* Reads the next of a move's variations; STATUS_END if there is none. */
static enum status read_variation(struct reader *reader, pgn_index node,
                                  struct json_cursor *variations, struct place place)
{
    struct json moves;
    if (!json_next_item(variations, &moves))
        return STATUS_END;
    if (json_type(moves) != JSON_ARRAY)
        return error_set(reader->err, STATUS_INVALID, "each of 'variations' is an array of moves");
    if (place.depth++ == LIMIT_VARIATION_DEPTH)
        return error_set(reader->err, STATUS_INVALID, "variations are nested past the limit of %d",
                         LIMIT_VARIATION_DEPTH);
    const pgn_index head = pgn_add_head(reader->game);
    const enum status status = read_line(reader, head, moves, place);
    if (status == STATUS_OK && reader->game->nodes[head].next)
        pgn_add_variation(reader->game, node, head);
    return status;
}

static enum status read_remarks(struct reader *reader, pgn_index node,
                                const struct json values[KEY_COUNT], struct place before)
{
    struct pgn_game *game = reader->game;
    struct score eval = { SCORE_NONE, 0 };
    int64_t clock_ms = PGN_NO_CLOCK;
    enum status status = read_commands(values, &eval, &clock_ms, reader->err);
    const struct text comment = lasting_string(game, values[KEY_COMMENT]);
    struct json_cursor variations = json_items(values[KEY_VARIATIONS]);
    struct json_cursor layout = json_items(values[KEY_LAYOUT]);
    if (!layout_agrees(reader, values[KEY_LAYOUT], comment, eval, clock_ms)) {
        layout = json_items((struct json){ 0 });
        pgn_add_comment(game, node, comment);
        game->scratch.size = 0;
        pgn_add_commands(&game->scratch, eval, clock_ms);
        pgn_add_comment(game, node, pgn_keep(game, buffer_text(&game->scratch)));
    }
    for (struct json item; status <= STATUS_END && json_next_item(&layout, &item);) {
        if (json_type(item) == JSON_STRING)
            pgn_add_comment(game, node, lasting_string(game, item));
        else
            status = read_variation(reader, node, &variations, before);
    }
    while (status == STATUS_OK)
        status = read_variation(reader, node, &variations, before);
    return status == STATUS_END ? STATUS_OK : status;
}

/* Adds the move after `*last`, and moves `*last` on to it. */
static enum status read_move(struct reader *reader, pgn_index *last, struct json object,
                             struct place before)
{
    struct pgn_game *game = reader->game;
    struct json values[KEY_COUNT] = { 0 };
    const bool has_unknown_keys = sort_keys(object, values);
    const struct json spelled = values[json_is_missing(values[KEY_UCI]) ? KEY_SAN : KEY_UCI];
    game_move move;
    if (check_types(values, reader->err) != STATUS_OK ||
        parse_move(reader, before.position, spelled, &move) != STATUS_OK)
        return reader->err->code;
    pgn_add_comment(game, *last, lasting_string(game, values[KEY_COMMENT_BEFORE]));
    const pgn_index node = *last = pgn_add_move(game, *last, move);
    if (has_unknown_keys)
        pgn_add_note(game, node, (struct pgn_note){ .kind = PGN_EXTRA, .extra = object });
    if (pgn_game_status(game, reader->err) != STATUS_OK ||
        read_glyphs(reader, node, values[KEY_NAGS]) != STATUS_OK ||
        read_opinion(reader, node, values, before.position) != STATUS_OK)
        return reader->err->code;
    return read_remarks(reader, node, values, before);
}

static enum status read_line(struct reader *reader, pgn_index head, struct json moves,
                             struct place place)
{
    struct game_position pos = *place.position;
    place.position = &pos;
    pgn_index last = head;
    struct json object;
    for (struct json_cursor cursor = json_items(moves); json_next_item(&cursor, &object);) {
        if (place.plies == LIMIT_LINE_PLIES)
            return error_set(reader->err, STATUS_INVALID,
                             "a line is longer than the limit of %d plies", LIMIT_LINE_PLIES);
        const enum status status = read_move(reader, &last, object, place);
        if (status != STATUS_OK)
            return status;
        reader->game->rules->play(&pos, reader->game->nodes[last].move);
        place.plies++;
    }
    return STATUS_OK;
}

/* The FEN tag decides where there is one; otherwise `fen` does, and the tag is made from it. */
static enum status read_start(struct pgn_game *game, struct json fen, struct warnings *warnings,
                              struct error *err)
{
    struct text culprit;
    if (pgn_read_setup(game, &culprit, warnings, err) != STATUS_OK)
        return err->code;
    if (json_is_missing(fen) || pgn_find_tag(game, text_of("FEN")))
        return STATUS_OK;
    const struct text text = json_string(fen, &game->scratch);
    struct game_position pos;
    enum status status;
    if (pgn_dialect_of(game->rules)) {
        status = game->rules->parse(&pos, text, warnings, err);
    } else {
        const bool declared = chess_of(&game->start)->chess960;
        const struct fen_options options = { declared ? CHESS_VARIANT_960 : CHESS_VARIANT_DETECT,
                                             CHESS_PLAYABLE };
        status = fen_parse(chess_in(&pos), text, options, NULL, warnings, err);
    }
    if (status != STATUS_OK)
        return error_prepend(err, "bad 'fen': ");
    pgn_start_at(game, &pos);
    return STATUS_OK;
}

static enum status read_result(struct pgn_game *game, struct json result, struct error *err)
{
    game->result = pgn_tagged_result(game);
    struct text spelled = json_string(result, &game->scratch);
    if (json_is_missing(result) || pgn_take_result(&spelled, &game->result))
        return STATUS_OK;
    return error_set(err, STATUS_INVALID, "'result' is 1-0, 0-1, 1/2-1/2 or *, not %.*s",
                     TEXT_SHOWN(result.text));
}

enum status pgn_read_record_moves(struct pgn_game *game, struct warnings *warnings,
                                  struct error *err)
{
    const struct json fen = json_get(game->extra, "fen");
    const struct json comment = json_get(game->extra, "comment");
    const struct json moves = json_get(game->extra, "moves");
    if (expect(fen, JSON_STRING, "fen", err) != STATUS_OK ||
        expect(comment, JSON_STRING, "comment", err) != STATUS_OK ||
        expect(moves, JSON_ARRAY, "moves", err) != STATUS_OK ||
        read_start(game, fen, warnings, err) != STATUS_OK ||
        read_result(game, json_get(game->extra, "result"), err) != STATUS_OK)
        return err->code;
    pgn_add_comment(game, PGN_MAIN_LINE, lasting_string(game, comment));
    struct reader reader = { .game = game, .err = err };
    const enum status status =
        read_line(&reader, PGN_MAIN_LINE, moves, (struct place){ .position = &game->start });
    game->failed |= reader.laid_out.text.failed;
    buffer_release(&reader.laid_out.text);
    return status == STATUS_OK ? pgn_game_status(game, err) : status;
}
