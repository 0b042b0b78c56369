#include "pgn/record.h"

#include "pgn/commands.h"

const char *const pgn_game_keys[] = { "tags", "fen", "result", "comment", "moves", NULL };
const char *const pgn_move_keys[] = { "uci",    "san",  "nags",      "comment", "comment_before",
                                      "clock",  "eval", "judgement", "best",    "variations",
                                      "layout", NULL };

struct writer {
    struct buffer *out;
    const struct pgn_game *game;
    struct pgn_remarks remarks;
    struct buffer commands;
};

/* Moves need no escaping. */
static void put_move(struct writer *writer, const char *key, struct game_position *pos,
                     game_move move, enum game_notation notation)
{
    json_add_key(writer->out, key);
    char *at = buffer_reserve(writer->out, GAME_MOVE_SIZE + 2);
    if (!at)
        return;
    *at = '"';
    at = writer->game->rules->write_and_play(pos, move, notation, at + 1);
    *at = '"';
    buffer_commit(writer->out, at + 1);
}

static void put_head_comment(struct writer *writer, const char *key, pgn_index head)
{
    const pgn_index note = pgn_find_note(writer->game, head, PGN_COMMENT);
    if (note) {
        json_add_key(writer->out, key);
        json_add_string(writer->out, writer->game->notes[note].comment);
    }
}

static void write_line(struct writer *writer, pgn_index head, const struct game_position *start);

/* Lists the glyphs or the variations of a node, if it has any. */
static void put_list(struct writer *writer, const char *key, pgn_index node,
                     enum pgn_note_kind kind, const struct game_position *before)
{
    const struct pgn_game *game = writer->game;
    const pgn_index first = pgn_find_note(game, node, kind);
    if (!first)
        return;
    json_add_key(writer->out, key);
    buffer_add_char(writer->out, '[');
    for (pgn_index i = first; i; i = game->notes[i].next) {
        if (game->notes[i].kind != kind)
            continue;
        json_add_comma(writer->out);
        if (kind == PGN_GLYPH)
            buffer_add_int(writer->out, game->notes[i].glyph);
        else
            write_line(writer, game->notes[i].variation, before);
    }
    buffer_add_char(writer->out, ']');
}

/* Whether the comments are the text, then the commands, and stand before any variation. */
static bool has_usual_layout(struct writer *writer, pgn_index node)
{
    writer->commands.size = 0;
    pgn_add_commands(&writer->commands, writer->remarks.eval, writer->remarks.clock_ms);
    const struct text usual[] = { buffer_text(&writer->remarks.text),
                                  buffer_text(&writer->commands) };
    size_t next = usual[0].size == 0;
    for (pgn_index i = writer->game->nodes[node].first_note; i; i = writer->game->notes[i].next) {
        const struct pgn_note *note = &writer->game->notes[i];
        if (note->kind == PGN_VARIATION)
            next = COUNT_OF(usual);
        else if (note->kind == PGN_COMMENT &&
                 (next == COUNT_OF(usual) || !text_equals(note->comment, usual[next++])))
            return false;
    }
    return true;
}

static void put_layout(struct writer *writer, pgn_index node)
{
    json_add_key(writer->out, "layout");
    buffer_add_char(writer->out, '[');
    int variations = 0;
    for (pgn_index i = writer->game->nodes[node].first_note; i; i = writer->game->notes[i].next) {
        const struct pgn_note *note = &writer->game->notes[i];
        if (note->kind == PGN_COMMENT) {
            json_add_comma(writer->out);
            json_add_string(writer->out, note->comment);
        } else if (note->kind == PGN_VARIATION) {
            json_add_comma(writer->out);
            buffer_add_int(writer->out, variations++);
        }
    }
    buffer_add_char(writer->out, ']');
}

static void put_remarks(struct writer *writer, pgn_index node)
{
    struct pgn_remarks *remarks = &writer->remarks;
    pgn_remarks_of(remarks, writer->game, node);
    if (remarks->text.size > 0) {
        json_add_key(writer->out, "comment");
        json_add_string(writer->out, buffer_text(&remarks->text));
    }
    if (remarks->clock_ms != PGN_NO_CLOCK) {
        json_add_key(writer->out, "clock");
        buffer_add_fixed(writer->out, remarks->clock_ms, 3, 0);
    }
    if (remarks->eval.kind != SCORE_NONE) {
        json_add_key(writer->out, "eval");
        score_add_json(writer->out, remarks->eval);
    }
}

static void put_notes(struct writer *writer, pgn_index node, const struct game_position *before)
{
    const struct pgn_game *game = writer->game;
    put_list(writer, "nags", node, PGN_GLYPH, before);
    put_remarks(writer, node);
    const bool usual = has_usual_layout(writer, node);
    pgn_index note = pgn_find_note(game, node, PGN_JUDGEMENT);
    if (note)
        json_put_string(writer->out, "judgement", pgn_judgement_name(game->notes[note].judgement));
    note = pgn_find_note(game, node, PGN_BEST);
    if (note) {
        struct game_position scratch = *before;
        put_move(writer, "best", &scratch, game->notes[note].best, GAME_NOTATION_MACHINE);
    }
    put_list(writer, "variations", node, PGN_VARIATION, before);
    if (!usual)
        put_layout(writer, node);
    note = pgn_find_note(game, node, PGN_EXTRA);
    if (note)
        json_put_others(writer->out, game->notes[note].extra, pgn_move_keys);
}

static void write_line(struct writer *writer, pgn_index head, const struct game_position *start)
{
    const struct pgn_game *game = writer->game;
    struct game_position pos = *start;
    buffer_add_char(writer->out, '[');
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next) {
        const struct game_position before = pos;
        struct game_position scratch = pos;
        json_add_comma(writer->out);
        buffer_add_char(writer->out, '{');
        put_move(writer, "uci", &scratch, game->nodes[node].move, GAME_NOTATION_MACHINE);
        put_move(writer, "san", &pos, game->nodes[node].move, GAME_NOTATION_SHORT);
        if (head != PGN_MAIN_LINE && node == game->nodes[head].next)
            put_head_comment(writer, "comment_before", head);
        if (game->nodes[node].first_note)
            put_notes(writer, node, &before);
        buffer_add_char(writer->out, '}');
    }
    buffer_add_char(writer->out, ']');
}

void pgn_begin_record(struct buffer *out, const struct pgn_game *game, const char *const *replaced)
{
    struct writer writer = { .out = out, .game = game };
    buffer_add(out, "{\"tags\":{");
    for (size_t i = 0; i < game->tag_count; i++) {
        json_add_comma(out);
        json_add_string(out, game->tags[i].name);
        buffer_add_char(out, ':');
        json_add_string(out, game->tags[i].value);
    }
    buffer_add(out, "},\"fen\":\"");
    game->rules->format(&game->start, out);
    buffer_add_char(out, '"');
    json_put_string(out, "result", pgn_result_name(game->result));
    put_head_comment(&writer, "comment", PGN_MAIN_LINE);
    json_add_key(out, "moves");
    write_line(&writer, PGN_MAIN_LINE, &game->start);

    struct json_member member;
    for (struct json_cursor cursor = json_members(game->extra); json_next_member(&cursor, &member);)
        if (!text_is_listed(member.name, pgn_game_keys) &&
            !(replaced && text_is_listed(member.name, replaced)))
            json_put_member(out, &member);
    out->failed |= writer.remarks.text.failed || writer.commands.failed;
    buffer_release(&writer.remarks.text);
    buffer_release(&writer.commands);
}

void pgn_write_record(struct buffer *out, const struct pgn_game *game)
{
    pgn_begin_record(out, game, NULL);
    buffer_add(out, "}\n");
}
