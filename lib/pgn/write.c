#include "pgn/write.h"

#include "base/scan.h"
#include "pgn/cut.h"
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

/* Where a game's first tag comes again, readers start the next game, unless it is set `apart`. */
static void write_tag(struct buffer *out, struct text name, struct text value, bool apart)
{
    char *at = buffer_reserve(out, name.size + 2 * value.size + sizeof "[  \"\"]\n");
    if (!at)
        return;
    *at++ = '[';
    if (UNLIKELY(apart))
        *at++ = ' ';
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
    struct text first = text_of("");
    for (int i = 0; i < PGN_ROSTER_SIZE; i++) {
        const struct pgn_tag blank = pgn_roster_tag(game, i);
        written[i] = pgn_find_tag(game, blank.name);
        if (!written[i] && !complete)
            continue;
        write_tag(out, blank.name, written[i] ? written[i]->value : blank.value, false);
        first = first.size > 0 ? first : blank.name;
        if (written[i] && written[i] > last_written)
            last_written = written[i];
    }
    for (size_t t = 0; t < game->tag_count; t++) {
        const struct pgn_tag *tag = &game->tags[t];
        bool done = false;
        for (size_t i = 0; tag <= last_written && i < PGN_ROSTER_SIZE; i++)
            done |= tag == written[i];
        if (done)
            continue;
        write_tag(out, tag->name, tag->value, text_equals(tag->name, first));
        first = first.size > 0 ? first : tag->name;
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

static void write_wrapped(struct writer *writer, struct text comment)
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

/*
 * False, with nothing written, if a reader would see the next game start in the comment. That can
 * depend on where its lines break, so only the written form tells.
 */
static bool write_in_braces(struct writer *writer, struct text comment)
{
    struct buffer *out = writer->out;
    const struct writer before = *writer;
    const size_t start = out->size;
    const bool plain = SCAN_FOR(comment.data, text_end(comment), "{}\n") == text_end(comment);
    if (!plain && memchr(comment.data, '}', comment.size))
        return false;
    /* One that fits on a line stays whole, so that grep finds it. */
    const bool fits = comment.size + sizeof "({  })" - 1 <= writer->width &&
                      (plain || !memchr(comment.data, '\n', comment.size));
    buffer_add(out, "{ ");
    if (fits)
        buffer_add_text(out, comment);
    else
        write_wrapped(writer, comment);
    buffer_add(out, " }");
    if ((plain && fits) || out->failed ||
        pgn_comment_stays_whole(text_after(buffer_text(out), start)))
        return true;
    *writer = before;
    out->size = start;
    if (before.gap > before.line_start)
        out->data[before.gap] = ' ';
    return false;
}

/* A comment to the end of the line can hold anything. A bare semicolon parts its paragraphs. */
static void write_after_semicolons(struct writer *writer, struct text comment)
{
    while (comment.size > 0) {
        const struct text line = text_take_line(&comment);
        buffer_add(writer->out, line.size > 0 ? "; " : ";");
        buffer_add_text(writer->out, line);
        end_line(writer, "\n");
    }
}

static void write_comment(struct writer *writer, struct text comment)
{
    start_word(writer);
    if (!write_in_braces(writer, comment))
        write_after_semicolons(writer, comment);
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
    /* With neither a tag nor a move, a result would be read as stray text. */
    const bool is_blank = game->tag_count == 0 && !game->nodes[PGN_MAIN_LINE].next;
    write_tags(out, game, !style->given_tags || is_blank);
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
