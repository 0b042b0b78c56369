#include "pgn/movetext.h"

#include "base/bounds.h"
#include "base/scan.h"
#include "pgn/glyph.h"
#include "pgn/syntax.h"

/* One line of play while it is being read. */
struct line {
    struct game_position position;
    pgn_index head;
    pgn_index last;
    int plies;
    int depth;
    /* Few moves have a variation, so the position before one is found by replaying from here. */
    struct game_position checkpoint;
    pgn_index checkpoint_node;
};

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

/* Gives the message in `err` its line, and leaves `rest` at the fault. */
static enum status fail_at(struct pgn_movetext *reader, const char *place, bool bad_move)
{
    reader->err->line = pgn_line_of(reader, place);
    reader->rest = text_between(place, text_end(reader->record));
    reader->bad_move = bad_move;
    return reader->err->code;
}

static enum status refuse(struct pgn_movetext *reader, const char *place, const char *why)
{
    error_set(reader->err, STATUS_INVALID, "%s", why);
    return fail_at(reader, place, false);
}

void pgn_keep_unread(struct pgn_game *game, pgn_index node, struct text unread)
{
    game->scratch.size = 0;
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

/*
 * Reads a run of move numbers and plainly spelled moves, which is nearly all of most files. It
 * stops at anything else, and near the end of the record.
 */
static void read_plain_run(struct pgn_movetext *reader, struct line *line)
{
    struct pgn_game *game = reader->game;
    game_move (*const read_and_play)(struct game_position *, struct text) =
        game->rules->read_and_play;
    const char *at = reader->rest.data;
    const char *end = text_end(reader->rest);
    pgn_index last = line->last;
    int plies = line->plies;
    while (end - at > SCAN_WIDTH && plies < LIMIT_LINE_PLIES) {
        const scan_block block = scan_load(at);
        if (char_is_digit(*at)) {
            const unsigned numeric =
                scan_mask((scan_block)(((scan_block)(block - '0') <= 9) | (block == '.')));
            const int size = __builtin_ctz(~numeric);
            if (at[size - 1] != '.')
                break;
            at += size + char_is_blank(at[size]);
            continue;
        }
        if (UNLIKELY(char_is_blank(*at))) {
            at++;
            continue;
        }
        const unsigned stops = scan_mask((scan_block)((block <= ' ') | (block == ')')));
        const int size = __builtin_ctz(stops | 1U << SCAN_WIDTH);
        const game_move move =
            *at == '{' ? GAME_NO_MOVE
                       : read_and_play(&line->position, (struct text){ at, (size_t)size });
        if (move == GAME_NO_MOVE)
            break;
        last = pgn_add_move(game, last, move);
        plies++;
        at += size + (at[size] != ')');
    }
    line->last = last;
    line->plies = plies;
    reader->rest = text_between(at, end);
}

/* The word at `rest`, with a promotion in brackets, which would otherwise open a variation. */
static struct text word_at(struct text rest)
{
    struct text word = pgn_first_word(rest);
    const struct text after = text_after(rest, word.size);
    if (word.size > 0 && char_is_in(text_end(word)[-1], "18=") && after.size >= 3 &&
        after.data[0] == '(' && char_is_letter(after.data[1]) && after.data[2] == ')')
        word.size += 3 + pgn_first_word(text_after(after, 3)).size;
    return word;
}

static enum status play_word(struct pgn_movetext *reader, struct line *line, struct text word,
                             struct error *err)
{
    struct pgn_game *game = reader->game;
    if (pgn_pieces_are_foreign(reader->options.pieces)) {
        game->scratch.size = 0;
        pgn_add_in_english(&game->scratch, word, reader->options.pieces);
        word = buffer_text(&game->scratch);
    }
    game_move move = game->rules->read_and_play(&line->position, word);
    if (move == GAME_NO_MOVE) {
        if (game->rules->parse_move(&line->position, word, &move, err) != STATUS_OK)
            return err->code;
        game->rules->play(&line->position, move);
        reader->named_pawn |= text_starts(word, "P");
    }
    line->last = pgn_add_move(game, line->last, move);
    line->plies++;
    return STATUS_OK;
}

static void add_symbols(struct pgn_movetext *reader, const struct line *line, struct text symbols)
{
    for (int glyph; (glyph = pgn_take_glyph_symbol(&symbols)) != 0;)
        pgn_add_glyph(reader->game, line->last, glyph);
}

/* A move with symbols joined to it. Of "Nf3+=" the longer symbol wins: "+=" rather than "=". */
static enum status read_move(struct pgn_movetext *reader, struct line *line, struct text word)
{
    enum { LONGEST_WORD = 40 };
    if (line->plies == LIMIT_LINE_PLIES) {
        error_set(reader->err, STATUS_INVALID, "a line is longer than the limit of %d plies",
                  LIMIT_LINE_PLIES);
        return fail_at(reader, word.data, false);
    }
    /* Of the readings that fail, the first says best what is wrong with the move itself. */
    struct error later;
    struct error *err = reader->err;
    for (size_t size = word.size > LONGEST_WORD ? word.size : 1; size <= word.size; size++) {
        const struct text symbols = text_after(word, size);
        if (symbols.size > 0 && !pgn_is_glyph_symbols(symbols))
            continue;
        if (play_word(reader, line, (struct text){ word.data, size }, err) == STATUS_OK) {
            add_symbols(reader, line, symbols);
            return STATUS_OK;
        }
        err = &later;
    }
    return fail_at(reader, word.data, true);
}

static enum status read_word(struct pgn_movetext *reader, struct line *line)
{
    static const char *const redundant[] = { "e.p.", "e.p", "ep", "+", "++", "#", NULL };
    struct text word = word_at(reader->rest);
    word.size += word.size == 0;
    reader->rest = text_after(reader->rest, word.size);
    if (line->last != line->head && !char_is_upper(word.data[0])) {
        struct text tail = word;
        if (text_take(&tail, "e.p."))
            word = tail;
        if (word.size == 0 || text_is_listed(word, redundant))
            return STATUS_OK;
    }
    if (!pgn_is_glyph_symbols(word))
        return read_move(reader, line, word);
    add_symbols(reader, line, word);
    return STATUS_OK;
}

static enum status read_numeric_glyph(struct pgn_movetext *reader, const struct line *line)
{
    const char *start = reader->rest.data;
    reader->rest = text_after(reader->rest, 1);
    uint64_t glyph;
    if (!text_to_uint(text_take_digits(&reader->rest), &glyph) || glyph > GLYPH_HIGHEST) {
        error_set(reader->err, STATUS_INVALID, "'%.*s' is not a glyph from $0 to $255",
                  TEXT_SHOWN(text_between(start, reader->rest.data)));
        return fail_at(reader, start, true);
    }
    pgn_add_glyph(reader->game, line->last, (int)glyph);
    return STATUS_OK;
}

static enum status read_comment(struct pgn_movetext *reader, const struct line *line)
{
    struct text comment;
    if (!pgn_take_comment(&reader->rest, &comment))
        return refuse(reader, reader->rest.data, "a comment opened here is never closed");
    if (!reader->options.skip_comments)
        pgn_add_comment(reader->game, line->last, comment);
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
static enum status cut_variation(struct pgn_movetext *reader, const struct line *line)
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

static void start_variation(struct pgn_game *game, struct line *parent, struct line *line)
{
    for (pgn_index next; (next = game->nodes[parent->checkpoint_node].next) != parent->last;) {
        game->rules->play(&parent->checkpoint, game->nodes[next].move);
        parent->checkpoint_node = next;
    }
    line->position = line->checkpoint = parent->checkpoint;
    line->head = line->last = line->checkpoint_node = pgn_add_head(game);
    line->plies = parent->plies - 1;
    line->depth = parent->depth + 1;
}

/* Brackets without a move in them leave only their comment. */
static void attach_variation(struct pgn_game *game, pgn_index node, pgn_index head)
{
    settle_head(game, head);
    if (game->nodes[head].next)
        pgn_add_variation(game, node, head);
    else if (game->nodes[head].first_note)
        pgn_add_note(game, node, game->notes[game->nodes[head].first_note]);
}

static enum status read_line(struct pgn_movetext *reader, struct line *line);

static enum status read_variation(struct pgn_movetext *reader, struct line *parent)
{
    const char *open = reader->rest.data;
    if (parent->last == parent->head) {
        error_set(reader->err, STATUS_INVALID,
                  "a variation comes before any move it could replace");
        return fail_at(reader, open, true);
    }
    if (parent->depth == LIMIT_VARIATION_DEPTH) {
        error_set(reader->err, STATUS_INVALID, "variations are nested past the limit of %d",
                  LIMIT_VARIATION_DEPTH);
        return fail_at(reader, open, false);
    }
    struct line line;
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

/* "0-0" is castling, except as the last word of a game that both players lost. */
static bool take_result(struct pgn_movetext *reader, enum pgn_result *result)
{
    if (pgn_take_result(&reader->rest, result))
        return true;
    *result = PGN_UNFINISHED;
    return text_starts(reader->rest, "0-0") && text_is(text_trim(reader->rest), "0-0") &&
           text_is(pgn_tag(reader->game, "Result"), "0-0") && text_take(&reader->rest, "0-0");
}

/* Whatever is not punctuation: a result, a move number, a move or symbols. */
static enum status read_other(struct pgn_movetext *reader, struct line *line)
{
    const char *start = reader->rest.data;
    enum pgn_result result;
    if (*start == '%' && (start == reader->record.data || char_is_line_end(start[-1]))) {
        text_take_line(&reader->rest);
    } else if (char_is_letter(*start) || !take_result(reader, &result)) {
        if (char_is_letter(*start) || !pgn_take_move_number(&reader->rest))
            return read_word(reader, line);
    } else if (line->depth == 0) {
        reader->game->result = result;
        reader->has_result = true;
    } else if (result != PGN_UNFINISHED) {
        /* A game quoted in a variation ends in its result, for which PGN has no place. */
        pgn_add_comment(reader->game, line->last, text_of(pgn_result_name(result)));
    }
    return STATUS_OK;
}

static enum status read_token(struct pgn_movetext *reader, struct line *line)
{
    switch (reader->rest.data[0]) {
    case '{':
    case ';':
        return read_comment(reader, line);
    case '(':
        return read_variation(reader, line);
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
        return read_other(reader, line);
    }
}

/* Up to the result, the end of the record, or a variation's closing bracket. */
static enum status read_line(struct pgn_movetext *reader, struct line *line)
{
    const bool plain = !pgn_pieces_are_foreign(reader->options.pieces);
    enum status status = STATUS_OK;
    while (status == STATUS_OK && !reader->has_result) {
        if (plain)
            read_plain_run(reader, line);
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
    struct line line = { .position = game->start, .checkpoint = game->start };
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
