/*
 * Only one worker at a time can cut, so this looks at as few bytes as it can. Every function that
 * returns a place returns NULL when it would take more text to tell; a decision is never made on
 * an unfinished line, so the cuts do not depend on how the input arrived.
 */
#include "pgn/cut.h"

#include "base/scan.h"
#include "pgn/syntax.h"

struct cutter {
    const char *end;
    bool at_end;
};

static struct text rest_from(const struct cutter *cutter, const char *at)
{
    return text_between(at, cutter->end);
}

static const char *end_or_more(const struct cutter *cutter)
{
    return cutter->at_end ? cutter->end : NULL;
}

static const char *line_end(const struct cutter *cutter, const char *at)
{
    const char *stop = SCAN_FOR(at, cutter->end, "\n\r");
    return stop < cutter->end ? stop : end_or_more(cutter);
}

/* From a line's end to the start of the next. */
static const char *next_line(const struct cutter *cutter, const char *stop)
{
    if (stop == cutter->end)
        return stop;
    return stop + 1 + (stop[0] == '\r' && stop + 1 < cutter->end && stop[1] == '\n');
}

/* In Latin-1 a no-break space is one byte, which UTF-8 never starts a character with. */
static const char *skip_blanks(const struct cutter *cutter, const char *at)
{
    while (at < cutter->end) {
        if (char_is_blank(*at) || *at == '\xa0') {
            at++;
            continue;
        }
        const size_t size = *at & 0x80 ? text_blank_size(rest_from(cutter, at)) : 0;
        if (size == 0)
            break;
        at += size;
    }
    return at;
}

/*
 * Steps over the comment that opens at `open`. A line in it that looks like a tag is the next game
 * instead, if a result stands before it or the comment does not close before another opens. Then
 * `unclosed` is set, and the place returned is that tag's.
 */
static const char *skip_comment(const struct cutter *cutter, const char *open, bool *unclosed)
{
    enum { LOOK_AHEAD = 64 * 1024 };
    const char *at = open;
    while ((at = SCAN_FOR(at, cutter->end, "}\n\r")) < cutter->end && *at != '}') {
        at = skip_blanks(cutter, at);
        if (at == cutter->end || *at != '[')
            continue;
        if (!line_end(cutter, at))
            return NULL;
        if (!pgn_starts_tag(rest_from(cutter, at)))
            continue;
        *unclosed = pgn_ends_in_result(text_between(open, at));
        const char *horizon = cutter->end - at > LOOK_AHEAD ? at + LOOK_AHEAD : cutter->end;
        const char *brace = *unclosed ? at : SCAN_FOR(at, horizon, "{}");
        if (brace == cutter->end && !cutter->at_end)
            return NULL;
        *unclosed = brace == horizon || *brace != '}';
        return *unclosed ? at : brace + 1;
    }
    *unclosed = at == cutter->end;
    return *unclosed ? end_or_more(cutter) : at + 1;
}

/* Steps over blanks, comments and escape lines, and stops at a comment that is never closed. */
static const char *skip_remarks(const struct cutter *cutter, const char *at)
{
    while (at && (at = skip_blanks(cutter, at)) < cutter->end) {
        bool unclosed = false;
        if (*at != '{' && *at != ';' && *at != '%')
            return at;
        const char *after = *at == '{' ? skip_comment(cutter, at, &unclosed) : line_end(cutter, at);
        if (after && unclosed)
            return at;
        at = after;
    }
    return at ? end_or_more(cutter) : NULL;
}

/* Steps over the tag at `at`, or over its whole line if that holds nothing else or is broken. */
static const char *skip_tag(const struct cutter *cutter, const char *at)
{
    const char *stop = line_end(cutter, at);
    if (!stop || LIKELY(stop - at > 2 && stop[-1] == ']' && stop[-2] == '"'))
        return stop;
    struct text line = text_between(at, stop);
    struct pgn_tag tag;
    bool escaped;
    return pgn_take_tag(&line, &tag, &escaped) ? line.data : stop;
}

/* The bracket, the name and the blank of a game's first tag. When they return, so does a game. */
static struct text opening_of(const struct cutter *cutter, const char *tag)
{
    const char *stop = SCAN_FOR(tag, cutter->end, " \"\n\r");
    return text_between(tag, stop + (stop < cutter->end));
}

/* Returns where the moves start. If the next game starts there instead, sets `no_moves`. */
static const char *skip_tags(const struct cutter *cutter, const char *at, bool *no_moves)
{
    const struct text opening = opening_of(cutter, at);
    for (int count = 1;; count++) {
        const char *stop = skip_tag(cutter, at);
        if (!stop)
            return NULL;
        at = LIKELY(cutter->end - stop > 1 && stop[1] == '[') ? stop + 1
                                                              : skip_remarks(cutter, stop);
        if (!at || at == cutter->end || *at != '[')
            return at;
        const bool again = (size_t)(cutter->end - at) >= opening.size && opening.size > 1 &&
                           at[1] == opening.data[1] &&
                           at[opening.size - 1] == text_end(opening)[-1] &&
                           memcmp(at, opening.data, opening.size) == 0;
        /* A tag that is merely doubled starts nothing, unless this is a list of positions. */
        if (UNLIKELY(again) && (count > 1 || text_is(opening, "[FEN ") ||
                                text_count_lines(text_between(stop, at)) > 1)) {
            *no_moves = true;
            return at;
        }
    }
}

static bool may_end_in_result(const char *start, const char *stop)
{
    /* Most lines end in a move, whose last digit follows a letter, or in a move number. */
    if (stop - start < 3)
        return stop > start;
    return !char_is_letter(stop[-2]) && !(stop[-1] == '.' && char_is_digit(stop[-3]));
}

/* Whether a line starts a game without tags: "1." and a move, but not "1..." */
static bool restarts_numbering(struct text line)
{
    if (!text_take(&line, "1."))
        return false;
    line = text_skip_blanks(line);
    return !text_starts(line, ".") && !text_starts(line, "…") && pgn_starts_moves(line);
}

struct movetext {
    const char *plain; /* since the last comment or line end */
    int depth;
    bool ended;
};

/* At the end of a line: steps on to the next line, or ends the game there. */
static const char *pass_line_end(const struct cutter *cutter, struct movetext *moves,
                                 const char *stop)
{
    const char *next = next_line(cutter, stop);
    if (moves->depth == 0 && may_end_in_result(moves->plain, stop) &&
        pgn_ends_in_result(text_between(moves->plain, stop))) {
        moves->ended = true;
        return next;
    }
    moves->plain = next;
    if (cutter->end - next < 2)
        return end_or_more(cutter);
    if (*next == '%')
        return moves->plain = line_end(cutter, next);
    if (next[0] == '1' && next[1] == '.' && moves->depth == 0) {
        const char *next_stop = line_end(cutter, next);
        if (!next_stop)
            return NULL;
        moves->ended = restarts_numbering(text_between(next, next_stop));
    }
    return next;
}

/* Steps over one of the characters that skip_moves stops at. */
static const char *pass_mark(const struct cutter *cutter, struct movetext *moves, const char *at)
{
    switch (*at) {
    case '{':
        return moves->plain = skip_comment(cutter, at, &moves->ended);
    case ';':
        moves->ended = moves->depth == 0 && pgn_ends_in_result(text_between(moves->plain, at));
        return moves->plain = line_end(cutter, at);
    case '(':
        moves->depth++;
        return at + 1;
    case ')':
        moves->depth -= moves->depth > 0;
        return at + 1;
    case '[':
        if (cutter->end - at < 256 && !line_end(cutter, at))
            return NULL;
        moves->ended = pgn_starts_tag(rest_from(cutter, at));
        return at + !moves->ended;
    default:
        return pass_line_end(cutter, moves, at);
    }
}

static const char *skip_moves(const struct cutter *cutter, const char *at)
{
    struct movetext moves = { .plain = at };
    while (at && !moves.ended) {
        at = SCAN_FOR(at, cutter->end, "\n\r{;()[");
        if (at == cutter->end)
            return end_or_more(cutter);
        at = pass_mark(cutter, &moves, at);
    }
    return at;
}

static struct record_cut cut_to(struct text text, const char *stop, enum record_kind kind)
{
    return (struct record_cut){ kind, stop ? (size_t)(stop - text.data) : 0 };
}

/* A line of prose. It stops short at a tag, as where a file with no last line end was joined. */
static struct record_cut cut_stray(const struct cutter *cutter, struct text text)
{
    const char *stop = line_end(cutter, text.data);
    if (!stop)
        return cut_to(text, NULL, RECORD_STRAY);
    const struct text line = text_between(text.data, stop);
    const char *tag = text_find(text_after(line, 1), text_of("[Event \""));
    if (tag)
        return cut_to(text, tag, RECORD_STRAY);
    const struct text trimmed = text_trim(line);
    return cut_to(text, stop,
                  memchr(trimmed.data, '\0', trimmed.size) ? RECORD_BINARY : RECORD_STRAY);
}

/* Comments belong to a game if its moves follow them at once; before tags they are stray. */
static struct record_cut cut_without_tags(const struct cutter *cutter, struct text text)
{
    const char *first = skip_remarks(cutter, text.data);
    const char *stop = first ? line_end(cutter, first) : NULL;
    if (!stop)
        return cut_to(text, NULL, RECORD_WHOLE);
    if (pgn_starts_moves(text_between(first, stop)))
        return cut_to(text, skip_moves(cutter, first), RECORD_WHOLE);
    return first > text.data ? cut_to(text, first, RECORD_STRAY) : cut_stray(cutter, text);
}

static struct record_cut cut_game(struct text text, bool at_end)
{
    const struct cutter cutter = { text_end(text), at_end };
    const char *at = skip_blanks(&cutter, text.data);
    if (at > text.data)
        return cut_to(text, at, RECORD_BLANK);
    const char *stop = line_end(&cutter, at);
    if (!stop || *at == '%')
        return cut_to(text, stop, RECORD_BLANK);
    if (!text_starts(text, "[Event ") && !pgn_starts_tag(text))
        return cut_without_tags(&cutter, text);
    bool no_moves = false;
    at = skip_tags(&cutter, at, &no_moves);
    return cut_to(text, at && !no_moves ? skip_moves(&cutter, at) : at, RECORD_WHOLE);
}

const struct record_syntax record_pgn = { cut_game, "\n[Event " };
