#include "pgn/cut.h"

#include "pgn/dialect.h"
#include "pgn/syntax.h"

/* A comment of PGN can open with a brace and a quote too, but no colon follows the quotation. */
static bool starts_json(struct text text)
{
    if (text_take(&text, "["))
        text = text_skip_blanks(text);
    if (!text_take(&text, "{"))
        return false;
    text = text_skip_blanks(text);
    if (!text_take(&text, "\""))
        return false;
    text_take_until(&text, '"');
    return text_starts(text_skip_blanks(text), ":");
}

static bool is_wrapped_position(struct text line)
{
    const struct game_rules *rules = pgn_rules_of_position(line);
    struct pgn_tag tag;
    bool escaped;
    const bool alone = !text_starts(line, "[") ||
                       (pgn_take_tag(&line, &tag, &escaped) && text_trim(line).size == 0);
    return alone && rules && pgn_is_pdn(rules);
}

/* Checkers programs copy a position as a FEN tag. It starts a game only if something else follows.
 */
static enum record_format format_of_tag(struct text line, struct text rest, bool ended)
{
    if (!is_wrapped_position(line))
        return FORMAT_PGN;
    const char *end = text_end(rest);
    const struct text next = text_take_line(&rest);
    if (!ended && text_end(next) == end)
        return FORMAT_UNKNOWN;
    return next.size == 0 || is_wrapped_position(next) ? FORMAT_POSITIONS : FORMAT_PGN;
}

enum record_format record_format_of(struct text start, bool ended)
{
    while ((start = text_skip_blanks(start)).size > 0) {
        if (starts_json(start))
            return FORMAT_JSON;
        const struct text from_here = start;
        const struct text line = text_take_line(&start);
        if (!ended && text_end(line) == text_end(from_here))
            break;
        if (pgn_starts_tag(line))
            return format_of_tag(line, text_skip_blanks(start), ended);
        /* Before the moves, since a puzzle's id may look like one. */
        if (pgn_rules_of_position(line))
            return FORMAT_POSITIONS;
        if (pgn_starts_moves(pgn_skip_remarks(line)))
            return FORMAT_PGN;
    }
    return FORMAT_UNKNOWN;
}

const struct record_syntax *record_syntax_for(enum record_format format)
{
    return format == FORMAT_PGN    ? &record_pgn
           : format == FORMAT_JSON ? &record_json
                                   : &record_lines;
}
