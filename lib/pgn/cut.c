/*
 * Only one worker at a time can cut, so this looks at as few bytes as it can. Every function that
 * returns a place returns NULL when it would take more text to tell; a decision is never made on
 * an unfinished line, so the cuts do not depend on how the input arrived.
 */
#include "pgn/cut.h"

#include "base/scan.h"
#include "pgn/pdn.h"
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

/* Enough of the line to tell what it starts with, without the cost of finding a distant end. */
static const char *line_start_end(const struct cutter *cutter, const char *at)
{
    enum { ENOUGH = 256 };
    if (cutter->end - at <= ENOUGH)
        return line_end(cutter, at);
    return SCAN_FOR(at, at + ENOUGH, "\n\r");
}

/* Whether text starts a game without tags: "1." and a move, but not "1..." */
static bool restarts_numbering(struct text line)
{
    if (!text_take(&line, "1."))
        return false;
    line = text_skip_blanks(line);
    return !text_starts(line, ".") && !text_starts(line, "…") &&
           (pgn_starts_moves(line) || pdn_starts_moves(line, true));
}

/* The first place where a result is followed by the start of a game, or NULL. */
static const char *find_next_game(struct text text)
{
    for (const char *at = text.data; (at = SCAN_FOR(at, text_end(text), "[1")) < text_end(text);
         at++) {
        const struct text rest = text_between(at, text_end(text));
        if (at > text.data && (*at == '[' || char_is_blank(at[-1])) &&
            (pgn_starts_tag(rest) || restarts_numbering(rest)) &&
            pgn_ends_in_result(text_between(text.data, at)))
            return at;
    }
    return NULL;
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

/* At a line in a comment that looks like a tag: the comment's end, or the tag if it is a game's. */
static const char *pass_tag_in_comment(const struct cutter *cutter, const char *open,
                                       const char *tag, bool *unclosed)
{
    enum { LOOK_AHEAD = 64 * 1024 };
    *unclosed = pgn_ends_in_result(text_between(open, tag));
    const char *horizon = cutter->end - tag > LOOK_AHEAD ? tag + LOOK_AHEAD : cutter->end;
    const char *brace = *unclosed ? tag : SCAN_FOR(tag, horizon, "{}");
    if (brace == cutter->end && !cutter->at_end)
        return NULL;
    *unclosed = brace == horizon || *brace != '}';
    return *unclosed ? tag : brace + 1;
}

/*
 * Steps over the comment that opens at `open`. It may quote a game, but if it meets another opening
 * brace or the end of the input, the next game in it is a real one. So is a line of tags after a
 * result. Then `unclosed` is set, and the place returned is that game's.
 */
static const char *skip_comment(const struct cutter *cutter, const char *open, bool *unclosed)
{
    const char *searched = open + 1;
    for (const char *at = searched;;) {
        at = SCAN_FOR(at, cutter->end, "{}\n\r");
        if (at < cutter->end && *at == '}')
            return at + 1;
        if (at == cutter->end && !cutter->at_end)
            return NULL;
        if (at == cutter->end || *at == '{') {
            const char *game = find_next_game(text_between(searched, at));
            *unclosed = game || at == cutter->end;
            if (*unclosed)
                return game ? game : at;
            searched = ++at;
        } else if ((at = skip_blanks(cutter, at)) < cutter->end && *at == '[') {
            const char *stop = line_start_end(cutter, at);
            if (!stop || pgn_starts_tag(text_between(at, stop)))
                return stop ? pass_tag_in_comment(cutter, open, at, unclosed) : NULL;
        }
    }
}

bool pgn_comment_stays_whole(struct text braced)
{
    bool unclosed = false;
    skip_comment(&(struct cutter){ text_end(braced), true }, braced.data, &unclosed);
    return !unclosed;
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

/* Steps over the tag at `at`, or over its whole line if it is broken. */
static const char *skip_tag(const struct cutter *cutter, const char *at)
{
    const char *stop = SCAN_FOR(at, cutter->end, "]\\\n\r");
    if (LIKELY(stop < cutter->end && stop - at > 4 && stop[0] == ']' && stop[-1] == '"' &&
               stop[-2] != ' '))
        return stop + 1;
    struct text rest = rest_from(cutter, at);
    struct pgn_tag tag;
    bool escaped;
    const bool sound = pgn_take_tag(&rest, &tag, &escaped);
    if (sound)
        return line_start_end(cutter, rest.data) ? rest.data : NULL;
    /* It might yet close on its second line. */
    stop = line_end(cutter, at);
    return stop && line_end(cutter, skip_blanks(cutter, stop)) ? stop : NULL;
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
        at = LIKELY(cutter->end - stop > 1 && stop[0] == '\n' && stop[1] == '[')
                 ? stop + 1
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

/* A quick no for nearly every move and move number. */
static bool may_end_in_result(const char *start, const char *stop)
{
    stop -= stop > start && stop[-1] == ' ';
    if (stop - start < 3)
        return stop > start;
    const bool check = stop[-1] == '+' && stop[-2] != ':';
    const bool number = stop[-1] == '.' && (char_is_digit(stop[-3]) || stop[-3] == ' ');
    return !(char_is_letter(stop[-2]) || char_is_letter(stop[-1]) || check || number);
}

struct movetext {
    const char *start;
    const char *plain; /* since the last comment or line end */
    int depth;
    bool has_result; /* before a comment, which still belongs to the game */
    bool ended;
};

static bool is_at_result(const struct movetext *moves, const char *stop)
{
    if (moves->has_result && text_skip_blanks(text_between(moves->plain, stop)).size == 0)
        return true;
    return moves->depth == 0 && may_end_in_result(moves->plain, stop) &&
           pgn_ends_in_result(text_between(moves->plain, stop));
}

/* At the end of a line: steps on to the next line, or ends the game there. */
static const char *pass_line_end(const struct cutter *cutter, struct movetext *moves,
                                 const char *stop)
{
    const char *next = next_line(cutter, stop);
    moves->ended = is_at_result(moves, stop);
    moves->has_result = false;
    moves->plain = next;
    if (moves->ended)
        return next;
    if (cutter->end - next < 2)
        return end_or_more(cutter);
    if (*next == '%')
        return moves->plain = line_end(cutter, next);
    if (next[0] == '1' && next[1] == '.' && moves->depth == 0) {
        const char *next_stop = line_start_end(cutter, next);
        if (!next_stop)
            return NULL;
        moves->ended = restarts_numbering(text_between(next, next_stop)) &&
                       pgn_starts_moves(text_between(moves->start, next));
    }
    return next;
}

/* Steps over one of the characters that skip_moves stops at. */
static const char *pass_mark(const struct cutter *cutter, struct movetext *moves, const char *at)
{
    const char *stop = NULL;
    switch (*at) {
    case '{':
        moves->has_result = is_at_result(moves, at);
        return moves->plain = skip_comment(cutter, at, &moves->ended);
    case ';':
        moves->has_result = is_at_result(moves, at);
        return moves->plain = line_end(cutter, at);
    case '(':
        moves->depth++;
        return at + 1;
    case ')':
        moves->depth -= moves->depth > 0;
        return at + 1;
    case '[':
        stop = line_start_end(cutter, at);
        moves->ended = stop && (pgn_starts_tag(text_between(at, stop)) || is_at_result(moves, at));
        return stop ? at + !moves->ended : NULL;
    case '.':
        if (at - moves->plain < 3 || at[-1] != '1' || !char_is_blank(at[-2]) ||
            !is_at_result(moves, at - 1))
            return at + 1;
        stop = line_start_end(cutter, at);
        moves->ended = stop && restarts_numbering(text_between(at - 1, stop));
        return !stop ? NULL : moves->ended ? at - 1 : at + 1;
    default:
        return pass_line_end(cutter, moves, at);
    }
}

/* Games without tags may share a line, which it takes a look at every move number to see. */
static const char *skip_moves(const struct cutter *cutter, const char *at, bool has_tags)
{
    struct movetext moves = { .start = at, .plain = at };
    while (at && !moves.ended) {
        at = has_tags ? SCAN_FOR(at, cutter->end, "\n\r{;()[")
                      : SCAN_FOR(at, cutter->end, "\n\r{;()[.");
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

/* Whether the moves at `at` run to a result. A title may name moves too, but it has none. */
static const char *skip_finished_game(const struct cutter *cutter, const char *at, bool *finished)
{
    enum { LOOK_AHEAD = 16 * 1024 };
    const bool cropped = cutter->end - at > LOOK_AHEAD;
    const struct cutter near = { cropped ? at + LOOK_AHEAD : cutter->end,
                                 cropped || cutter->at_end };
    const char *stop = skip_moves(&near, at, false);
    *finished = stop && pgn_ends_in_result(text_between(at, stop));
    return stop;
}

/* A line of prose. It stops short at a game: "Round 1: 1. e4", or a file joined to its end. */
static struct record_cut cut_stray(const struct cutter *cutter, struct text text)
{
    const char *stop = line_end(cutter, text.data);
    if (!stop)
        return cut_to(text, NULL, RECORD_STRAY);
    const struct text line = text_trim(text_between(text.data, stop));
    const struct text tail = text_between(text.data + 1, stop);
    const char *tag = text_find(tail, text_of("[Event \""));
    for (const char *at = tail.data;
         !tag && (at = text_find(text_between(at, stop), text_of("1."))); at++) {
        bool finished = false;
        if (char_is_digit(at[-1]) || !restarts_numbering(text_between(at, stop)))
            continue;
        if (!pgn_has_prose(text_between(at, stop)) &&
            (!skip_finished_game(cutter, at, &finished) || finished))
            return cut_to(text, finished ? at : NULL, RECORD_STRAY);
        break;
    }
    if (tag)
        return cut_to(text, tag, RECORD_STRAY);
    return cut_to(text, stop, memchr(line.data, '\0', line.size) ? RECORD_BINARY : RECORD_STRAY);
}

/* Comments belong to a game if its moves follow them at once; before tags they are stray. */
static struct record_cut cut_without_tags(const struct cutter *cutter, struct text text)
{
    const char *first = skip_remarks(cutter, text.data);
    const char *stop = first ? line_start_end(cutter, first) : NULL;
    if (!stop)
        return cut_to(text, NULL, RECORD_WHOLE);
    /* A brace here is never closed. It may hide games, so it is refused rather than skipped. */
    if (text_starts(text_between(first, stop), "{") || pgn_starts_moves(text_between(first, stop)))
        return cut_to(text, skip_moves(cutter, first, false), RECORD_WHOLE);
    return first > text.data ? cut_to(text, first, RECORD_STRAY) : cut_stray(cutter, text);
}

static struct record_cut cut_game(struct text text, bool at_end)
{
    const struct cutter cutter = { text_end(text), at_end };
    const char *at = skip_blanks(&cutter, text.data);
    /* A stray NUL is nothing, but a run of them is where a crash or a failed download lost games.
     */
    static const char hole[64];
    if (at > text.data) {
        const bool lost =
            text_find(text_between(text.data, at), (struct text){ hole, sizeof hole });
        return cut_to(text, at, lost ? RECORD_BINARY : RECORD_BLANK);
    }
    const char *stop = *at == '%' ? line_end(&cutter, at) : line_start_end(&cutter, at);
    if (!stop || *at == '%')
        return cut_to(text, stop, RECORD_REMARK);
    if (!text_starts(text, "[Event ") && !pgn_starts_tag(text_between(at, stop)))
        return cut_without_tags(&cutter, text);
    bool no_moves = false;
    at = skip_tags(&cutter, at, &no_moves);
    return cut_to(text, at && !no_moves ? skip_moves(&cutter, at, true) : at, RECORD_WHOLE);
}

const struct record_syntax record_pgn = { cut_game, "\n[Event " };
