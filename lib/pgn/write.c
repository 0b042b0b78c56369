#include "pgn/write.h"

#include "base/scan.h"
#include "pgn/dialect.h"
#include "pgn/glyph.h"

/* Lines are wrapped after the fact: when one has grown too long, its last gap becomes its end. */
struct writer {
    struct buffer *out;
    const struct pgn_game *game;
    const struct pgn_style *style;
    size_t width;
    size_t line_start;
    size_t gap;  /* the last space where the line may break; before `line_start` if none */
    bool joined; /* no space before the next word: it starts a line or follows a bracket */
};

static void write_tag(struct buffer *out, struct text name, struct text value)
{
    char *at = buffer_reserve(out, name.size + 2 * value.size + sizeof "[ \"\"]\n");
    if (!at)
        return;
    *at++ = '[';
    at = (char *)memcpy(at, name.data, name.size) + name.size;
    *at++ = ' ';
    *at++ = '"';
    for (size_t i = 0; i < value.size; i++) {
        const char c = value.data[i];
        if (UNLIKELY(c == '"' || c == '\\'))
            *at++ = '\\';
        *at++ = c;
    }
    *at++ = '"';
    *at++ = ']';
    *at++ = '\n';
    buffer_commit(out, at);
}

static void write_tags(struct buffer *out, const struct pgn_game *game, bool complete)
{
    const struct pgn_tag *written[PGN_ROSTER_SIZE];
    const struct pgn_tag *last_written = game->tags;
    for (int i = 0; i < PGN_ROSTER_SIZE; i++) {
        const struct pgn_tag blank = pgn_roster_tag(game, i);
        written[i] = pgn_find_tag(game, blank.name);
        if (written[i] || complete)
            write_tag(out, blank.name, written[i] ? written[i]->value : blank.value);
        if (written[i] && written[i] > last_written)
            last_written = written[i];
    }
    for (size_t t = 0; t < game->tag_count; t++) {
        const struct pgn_tag *tag = &game->tags[t];
        bool done = false;
        for (size_t i = 0; tag <= last_written && i < PGN_ROSTER_SIZE; i++)
            done |= tag == written[i];
        if (!done)
            write_tag(out, tag->name, tag->value);
    }
    if (complete || game->tag_count > 0)
        buffer_add_char(out, '\n');
}

ALWAYS_INLINE void wrap(struct writer *writer)
{
    if (writer->out->size - writer->line_start > writer->width &&
        writer->gap > writer->line_start && !writer->out->failed) {
        writer->out->data[writer->gap] = '\n';
        writer->line_start = writer->gap + 1;
    }
}

ALWAYS_INLINE void start_word(struct writer *writer)
{
    if (!writer->joined) {
        wrap(writer);
        writer->gap = writer->out->size;
        buffer_add_char(writer->out, ' ');
    }
    writer->joined = false;
}

static void end_line(struct writer *writer, const char *ending)
{
    wrap(writer);
    buffer_add(writer->out, ending);
    writer->line_start = writer->out->size;
    writer->joined = true;
}

/* Up to where a comment may break: never in a command, nor before what could pass for a tag. */
static struct text take_unbroken(struct text *rest)
{
    const char *end = text_end(*rest);
    const char *at = rest->data;
    for (bool in_command = false; at < end && *at != '\n'; at++) {
        const struct text here = text_between(at, end);
        in_command = text_starts(here, "[%") || (in_command && *at != ']');
        const bool risky =
            text_starts(here, " %") || (text_starts(here, " [") && !text_starts(here, " [%"));
        if (*at == ' ' && !in_command && !risky)
            break;
    }
    const struct text piece = text_between(rest->data, at);
    *rest = text_between(at, end);
    return piece;
}

static void write_long_comment(struct writer *writer, struct text comment)
{
    for (;;) {
        buffer_add_text(writer->out, take_unbroken(&comment));
        if (text_take(&comment, "\n\n"))
            end_line(writer, "\n\n");
        else if (!text_take(&comment, " "))
            return;
        start_word(writer);
    }
}

/* Braces cannot hold a closing brace, but a comment to the end of the line can. */
static void write_line_comment(struct writer *writer, struct text comment)
{
    buffer_add_char(writer->out, ';');
    while (comment.size > 0) {
        const struct text paragraph = text_take_line(&comment);
        buffer_add(writer->out, paragraph.size > 0 ? " " : "");
        buffer_add_text(writer->out, paragraph);
    }
    end_line(writer, "\n");
}

static void write_comment(struct writer *writer, struct text comment)
{
    start_word(writer);
    const bool plain = SCAN_FOR(comment.data, text_end(comment), "}\n") == text_end(comment);
    if (!plain && memchr(comment.data, '}', comment.size)) {
        write_line_comment(writer, comment);
        return;
    }
    buffer_add(writer->out, "{ ");
    /* One that fits on a line stays whole, so that grep finds it. */
    if (plain && comment.size + sizeof "({  })" - 1 <= writer->width)
        buffer_add_text(writer->out, comment);
    else
        write_long_comment(writer, comment);
    buffer_add(writer->out, " }");
}

static void write_glyphs(struct writer *writer, pgn_index node)
{
    const struct pgn_game *game = writer->game;
    bool first = true;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        if (game->notes[i].kind != PGN_GLYPH)
            continue;
        const int glyph = game->notes[i].glyph;
        if (first && writer->style->suffixes && pgn_glyph_is_suffix(glyph)) {
            buffer_add(writer->out, pgn_glyph_suffix(glyph));
        } else {
            start_word(writer);
            buffer_add_char(writer->out, '$');
            buffer_add_int(writer->out, glyph);
        }
        first = false;
    }
}

static void write_line(struct writer *writer, pgn_index head, const struct game_position *start);

/* Returns whether the run of moves was interrupted, after which Black's move needs its number. */
static bool write_remarks(struct writer *writer, pgn_index node, const struct game_position *before)
{
    const struct pgn_game *game = writer->game;
    bool interrupted = false;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        const struct pgn_note *note = &game->notes[i];
        if (note->kind == PGN_COMMENT) {
            write_comment(writer, note->comment);
        } else if (note->kind == PGN_VARIATION) {
            start_word(writer);
            buffer_add_char(writer->out, '(');
            writer->joined = true;
            write_line(writer, note->variation, before);
            buffer_add_char(writer->out, ')');
            writer->joined = false;
        }
        interrupted |= note->kind == PGN_COMMENT || note->kind == PGN_VARIATION;
    }
    return interrupted;
}

static void translate_move(struct writer *writer, size_t start)
{
    char english[GAME_MOVE_SIZE];
    const size_t size = writer->out->size - start;
    memcpy(english, writer->out->data + start, size);
    writer->out->size = start;
    pgn_add_in_language(writer->out, (struct text){ english, size }, writer->style->pieces);
}

ALWAYS_INLINE void write_move(struct writer *writer, struct game_position *pos, game_move move,
                              int ply, bool numbered)
{
    enum { NUMBER_SIZE = 32 };
    start_word(writer);
    struct buffer *out = writer->out;
    char *at = buffer_reserve(out, NUMBER_SIZE + GAME_MOVE_SIZE);
    if (!at)
        return;
    if (numbered) {
        at = digits_write(at, (uint64_t)ply / 2 + 1);
        at = (char *)memset(at, '.', 3) + (ply % 2 ? 3 : 1);
        *at++ = ' ';
    }
    buffer_commit(out, writer->game->rules->write_and_play(pos, move, writer->style->notation, at));
    if (UNLIKELY(writer->style->pieces != PIECES_ENGLISH) && !pgn_dialect_of(writer->game->rules))
        translate_move(writer, (size_t)(at - out->data));
}

static void write_line(struct writer *writer, pgn_index head, const struct game_position *start)
{
    const struct pgn_game *game = writer->game;
    struct game_position pos = *start;
    int ply = game->rules->ply(&pos);
    bool interrupted = true;
    write_remarks(writer, head, start);
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next, ply++) {
        if (!game->nodes[node].first_note) {
            write_move(writer, &pos, game->nodes[node].move, ply, interrupted || ply % 2 == 0);
            interrupted = false;
            continue;
        }
        const struct game_position before = pos;
        write_move(writer, &pos, game->nodes[node].move, ply, interrupted || ply % 2 == 0);
        write_glyphs(writer, node);
        interrupted = write_remarks(writer, node, &before);
    }
}

void pgn_write(struct buffer *out, const struct pgn_game *game, const struct pgn_style *style)
{
    write_tags(out, game, !style->given_tags);
    struct writer writer = {
        .out = out,
        .game = game,
        .style = style,
        .width = style->width > 0 ? style->width : SIZE_MAX,
        .line_start = out->size,
        .joined = true,
    };
    write_line(&writer, PGN_MAIN_LINE, &game->start);
    start_word(&writer);
    buffer_add(out, pgn_result_name(game->result));
    end_line(&writer, "\n\n");
}
