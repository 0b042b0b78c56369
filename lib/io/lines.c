/* The record syntaxes that go by lines. */
#include "io/records.h"

#include "base/scan.h"

/* The size of the first line with its end; 0 if it has none yet. */
static size_t line_size(struct text text, bool at_end)
{
    const char *stop = SCAN_FOR(text.data, text_end(text), "\n\r");
    if (stop == text_end(text))
        return at_end ? text.size : 0;
    return (size_t)(stop - text.data) + 1 + text_starts(text_between(stop, text_end(text)), "\r\n");
}

static struct record_cut cut_line(struct text text, bool at_end)
{
    const size_t size = line_size(text, at_end);
    const struct text line = text_skip_blanks((struct text){ text.data, size });
    if (line.size == 0)
        return (struct record_cut){ RECORD_BLANK, size };
    return (struct record_cut){ line.data[0] == '#' ? RECORD_REMARK : RECORD_WHOLE, size };
}

/* Whatever is inside a spread value is indented, so a bracket in the margin ends it. */
static struct record_cut cut_json(struct text text, bool at_end)
{
    struct record_cut cut = cut_line(text, at_end);
    const struct text opener = text_trim((struct text){ text.data, cut.size });
    if (!text_is(opener, "{") && !text_is(opener, "["))
        return cut;
    const char closer = opener.data[0] == '{' ? '}' : ']';
    for (struct text rest = text_after(text, cut.size);
         rest.size > 0 && rest.data[0] != opener.data[0];) {
        const size_t size = line_size(rest, at_end);
        if (size == 0)
            return (struct record_cut){ RECORD_WHOLE, 0 };
        cut.size += size;
        if (rest.data[0] == closer)
            return cut;
        rest = text_after(rest, size);
    }
    return cut.size < text.size || at_end ? cut : (struct record_cut){ RECORD_WHOLE, 0 };
}

const struct record_syntax record_lines = { cut_line, "\n" };
const struct record_syntax record_json = { cut_json, "\n" };
