#include "uci/lines.h"

#include "base/scan.h"

bool uci_lines_add(struct uci_lines *lines, struct text piece)
{
    buffer_consume(&lines->bytes, lines->used);
    lines->used = 0;
    buffer_add_text(&lines->bytes, piece);
    return !lines->bytes.failed;
}

static void remember(struct uci_lines *lines, struct text line)
{
    const struct text start = text_clip(line, sizeof lines->last - 1);
    memcpy(lines->last, start.data, start.size);
    lines->last[start.size] = '\0';
}

bool uci_lines_take(struct uci_lines *lines, bool ended, struct text *line)
{
    const struct text rest = text_after(buffer_text(&lines->bytes), lines->used);
    const char *stop = SCAN_FOR(rest.data, text_end(rest), "\n");
    const bool whole = stop < text_end(rest);
    if (!whole && (rest.size == 0 || (!ended && rest.size < UCI_LONGEST_LINE)))
        return false;
    lines->used += (size_t)(stop - rest.data) + whole;
    *line = text_trim(text_between(rest.data, stop));
    if (line->size > 0)
        remember(lines, *line);
    return true;
}

void uci_lines_release(struct uci_lines *lines)
{
    buffer_release(&lines->bytes);
}
