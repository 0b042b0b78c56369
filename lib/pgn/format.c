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
            return FORMAT_PGN;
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
