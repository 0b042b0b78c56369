#include "pgn/movetext.h"

#include "base/bounds.h"
#include "pgn/glyph.h"
#include "pgn/syntax.h"
#include "pgn/words.h"

long pgn_line_of(struct pgn_movetext *reader, const char *place)
{
    const size_t size = (size_t)(place - reader->record.data);
    if (size < reader->counted_size) {
        reader->counted_size = 0;
        reader->counted_lines = 0;
    }
    reader->counted_lines +=
        text_count_lines(text_between(reader->record.data + reader->counted_size, place));
    reader->counted_size = size;
    return 1 + reader->counted_lines;
}

enum status pgn_fail_at(struct pgn_movetext *reader, const char *place, bool bad_move)
{
    reader->err->line = pgn_line_of(reader, place);
    reader->rest = text_between(place, text_end(reader->record));
    reader->bad_move = bad_move;
    return reader->err->code;
}

static enum status refuse(struct pgn_movetext *reader, const char *place, const char *why)
{
    error_set(reader->err, STATUS_INVALID, "%s", why);
    return pgn_fail_at(reader, place, false);
}

void pgn_keep_unread(struct pgn_game *game, pgn_index node, struct text unread)
{
    const pgn_index head_comment = node == PGN_MAIN_LINE ? game->nodes[node].first_note : PGN_NONE;
    game->scratch.size = 0;
    /* The head has been settled by now, and may hold only the one comment. */
    if (head_comment) {
        buffer_add_text(&game->scratch, game->notes[head_comment].comment);
        buffer_add_char(&game->scratch, ' ');
        pgn_remove_note(game, node, head_comment);
    }
    buffer_add(&game->scratch, "Not read: ");
    for (size_t i = 0; i < unread.size; i++) {
        const char c = unread.data[i];
        buffer_add_char(&game->scratch, (char)(c == '{'           ? '('
                                               : c == '}'         ? ')'
                                               : char_is_blank(c) ? ' '
                                                                  : c));
    }
    pgn_add_comment(game, node, pgn_keep(game, buffer_text(&game->scratch)));
}

static enum status read_numeric_glyph(struct pgn_movetext *reader, const struct pgn_line *line)
{
    const char *start = reader->rest.data;
    reader->rest = text_after(reader->rest, 1);
    uint64_t glyph;
    if (!text_to_uint(text_take_digits(&reader->rest), &glyph) || glyph > GLYPH_HIGHEST) {
        error_set(reader->err, STATUS_INVALID, "'%.*s' is not a glyph from $0 to $255",
                  TEXT_SHOWN(text_between(start, reader->rest.data)));
        return pgn_fail_at(reader, start, true);
    }
    pgn_add_glyph(reader->game, line->last, (int)glyph);
    return STATUS_OK;
}

/* Comments do not nest, so moves before a second brace were probably meant to be played. */
static bool seems_unclosed(struct text comment)
{
    const char *brace = memchr(comment.data, '{', comment.size);
    struct text before = text_between(comment.data, brace ? brace : comment.data);
    for (struct text word; (word = text_take_word(&before)).size > 0;)
        if (pgn_starts_moves(word))
            return true;
    return false;
}

/* Removes a line with a semicolon alone, if another comment of that kind follows it. */
static bool take_paragraph_break(struct text *rest)
{
    struct text after = *rest;
    if (!text_take(&after, ";") || text_trim(text_take_line(&after)).size > 0 ||
        !text_take(&after, ";"))
        return false;
    *rest = after;
    return true;
}

/* A comment that began after a semicolon, with its further paragraphs. */
static struct text take_paragraphs(struct pgn_movetext *reader, struct text first)
{
    struct buffer *joined = &reader->game->scratch;
    if (!take_paragraph_break(&reader->rest))
        return first;
    joined->size = 0;
    buffer_add_text(joined, first);
    do {
        buffer_add(joined, "\n\n");
        buffer_add_text(joined, text_take_line(&reader->rest));
    } while (take_paragraph_break(&reader->rest));
    return pgn_keep(reader->game, buffer_text(joined));
}

static enum status read_comment(struct pgn_movetext *reader, const struct pgn_line *line)
{
    const char *open = reader->rest.data;
    struct text comment;
    if (!pgn_take_comment(&reader->rest, &comment))
        return refuse(reader, open, "a comment opened here is never closed");
    if (*open == '{' && seems_unclosed(comment))
        warnings_add(reader->warnings, pgn_line_of(reader, open),
                     "a comment runs over moves to the next one; its '}' may be missing");
    if (!reader->options.skip_comments)
        pgn_add_comment(reader->game, line->last,
                        *open == ';' ? take_paragraphs(reader, comment) : comment);
    return STATUS_OK;
}

/*
 * A head may hold one comment and nothing else. So its comments are joined, and a glyph written
 * before the first move, as ChessBase does for "better is", goes to that move.
 */
static void settle_head(struct pgn_game *game, pgn_index head)
{
    const pgn_index first_move = game->nodes[head].next;
    const pgn_index first_note = game->nodes[head].first_note;
    if (!first_note)
        return;
    game->nodes[head].first_note = game->nodes[head].last_note = PGN_NONE;
    game->scratch.size = 0;
    for (pgn_index i = first_note; i; i = game->notes[i].next) {
        const struct pgn_note note = game->notes[i];
        if (note.kind == PGN_COMMENT)
            buffer_printf(&game->scratch, "%.*s ", (int)note.comment.size, note.comment.data);
        else if (first_move)
            pgn_add_glyph(game, first_move, note.glyph);
        else
            buffer_printf(&game->scratch, "$%d ", note.glyph);
    }
    pgn_add_comment(game, head, pgn_keep(game, buffer_text(&game->scratch)));
}

/* The bracket that closes the variation in which `text` starts, or NULL. */
static const char *find_close(struct text text)
{
    for (int depth = 1; (text = pgn_skip_remarks(text)).size > 0; text = text_after(text, 1)) {
        depth += (text.data[0] == '(') - (text.data[0] == ')');
        if (depth == 0 || text.data[0] == '{')
            return depth == 0 ? text.data : NULL;
    }
    return NULL;
}

/* After a bad move in a variation: reports it, and goes on from the variation's closing bracket. */
static enum status cut_variation(struct pgn_movetext *reader, const struct pgn_line *line)
{
    const char *close = find_close(reader->rest);
    if (!close) {
        reader->bad_move = false;
        return error_append(reader->err, ", in a variation that is never closed");
    }
    error_append(reader->err, "; the variation is cut there");
    warnings_add_fault(reader->warnings, reader->err);
    reader->cut_variations++;
    pgn_keep_unread(reader->game, line->last, text_between(reader->rest.data, close));
    reader->rest = text_between(close, text_end(reader->rest));
    return STATUS_OK;
}

static void start_variation(struct pgn_game *game, struct pgn_line *parent, struct pgn_line *line)
{
    for (pgn_index next; (next = game->nodes[parent->checkpoint_node].next) != parent->last;) {
        game->rules->play(&parent->checkpoint, game->nodes[next].move);
        parent->checkpoint_node = next;
    }
    line->position = line->checkpoint = parent->checkpoint;
    line->head = line->last = line->checkpoint_node = pgn_add_head(game);
    line->plies = parent->plies - 1;
    line->depth = parent->depth + 1;
    line->first_ply = parent->first_ply;
}

/* Brackets without a move in them, as in "(!)", leave only their comments and glyphs. */
static void attach_variation(struct pgn_game *game, pgn_index node, pgn_index head)
{
    if (game->nodes[head].next) {
        settle_head(game, head);
        pgn_add_variation(game, node, head);
        return;
    }
    for (pgn_index i = game->nodes[head].first_note; i; i = game->notes[i].next)
        pgn_add_note(game, node, game->notes[i]);
}

/* "(1-0)" at the end of the game. */
static bool take_bracketed_result(struct pgn_movetext *reader)
{
    struct text rest = text_after(reader->rest, 1);
    enum pgn_result result;
    if (!pgn_take_result(&rest, &result) || !text_take(&rest, ")") ||
        text_skip_blanks(rest).size > 0)
        return false;
    reader->rest = rest;
    reader->game->result = result;
    reader->has_result = true;
    return true;
}

static enum status read_line(struct pgn_movetext *reader, struct pgn_line *line);

static enum status read_variation(struct pgn_movetext *reader, struct pgn_line *parent)
{
    const char *open = reader->rest.data;
    if (parent->last == parent->head) {
        error_set(reader->err, STATUS_INVALID,
                  "a variation comes before any move it could replace");
        return pgn_fail_at(reader, open, true);
    }
    if (parent->depth == LIMIT_VARIATION_DEPTH) {
        error_set(reader->err, STATUS_INVALID, "variations are nested past the limit of %d",
                  LIMIT_VARIATION_DEPTH);
        return pgn_fail_at(reader, open, false);
    }
    struct pgn_line line;
    start_variation(reader->game, parent, &line);
    if (pgn_game_status(reader->game, reader->err) != STATUS_OK)
        return STATUS_MEMORY;
    reader->rest = text_after(reader->rest, 1);
    enum status status = read_line(reader, &line);
    if (status == STATUS_INVALID && reader->bad_move)
        status = cut_variation(reader, &line);
    if (status == STATUS_OK && !text_take(&reader->rest, ")"))
        status = refuse(reader, open, "a variation opened here is never closed");
    if (status == STATUS_OK)
        attach_variation(reader->game, parent->last, line.head);
    else
        reader->rest = text_between(open, text_end(reader->record));
    return status;
}

static enum status read_token(struct pgn_movetext *reader, struct pgn_line *line)
{
    switch (reader->rest.data[0]) {
    case '{':
    case ';':
        return read_comment(reader, line);
    case '(':
        return line->depth == 0 && take_bracketed_result(reader) ? STATUS_OK
                                                                 : read_variation(reader, line);
    case ')':
        return refuse(reader, reader->rest.data, "')' closes no variation");
    case '}':
        return refuse(reader, reader->rest.data, "'}' closes no comment");
    case '$':
        return read_numeric_glyph(reader, line);
    case ',':
        reader->rest = text_after(reader->rest, 1);
        return STATUS_OK;
    default:
        return pgn_read_word(reader, line);
    }
}

/* Up to the result, the end of the record, or a variation's closing bracket. */
static enum status read_line(struct pgn_movetext *reader, struct pgn_line *line)
{
    const bool plain = !pgn_pieces_are_foreign(reader->options.pieces);
    enum status status = STATUS_OK;
    while (status == STATUS_OK && !reader->has_result) {
        if (plain)
            pgn_read_plain_run(reader, line);
        reader->rest = text_skip_blanks(reader->rest);
        if (reader->rest.size == 0 || (line->depth > 0 && reader->rest.data[0] == ')'))
            break;
        status = read_token(reader, line);
    }
    return status;
}

enum status pgn_read_movetext(struct pgn_movetext *reader)
{
    struct pgn_game *game = reader->game;
    struct pgn_line line = { .position = game->start,
                             .first_ply = game->rules->ply(&game->start),
                             .checkpoint = game->start };
    const enum status status = read_line(reader, &line);
    /* A comment after the result belongs to the last move. */
    while (reader->has_result && (reader->rest = text_skip_blanks(reader->rest)).size > 0) {
        struct text comment;
        if (!pgn_take_comment(&reader->rest, &comment))
            break;
        pgn_add_comment(game, line.last, comment);
    }
    settle_head(game, PGN_MAIN_LINE);
    reader->position = line.position;
    reader->last = line.last;
    return status;
}
