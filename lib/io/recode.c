#include "io/recode.h"

#include "base/scan.h"
#include "base/utf8.h"

void recode_start(struct recoder *recoder, struct text start)
{
    const char *b = start.data;
    if (start.size >= 4 && b[0] && !b[1] && b[2] && !b[3])
        recoder->width = RECODE_UTF16_LITTLE;
    else if (start.size >= 4 && !b[0] && b[1] && !b[2] && b[3])
        recoder->width = RECODE_UTF16_BIG;
}

static const char *find_order_mark(struct text text)
{
    return SCAN_FOR(text.data, text_end(text), "\xfe\xff");
}

/* Each of these two converts from `rest`, and returns false when it needs more of the stream. */

static bool pass_bytes(struct recoder *recoder, struct text *rest, struct buffer *out)
{
    const char *mark = find_order_mark(*rest);
    buffer_add_text(out, text_between(rest->data, mark));
    *rest = text_between(mark, text_end(*rest));
    if (rest->size < 2)
        return false;
    if (text_starts(*rest, "\xff\xfe") || text_starts(*rest, "\xfe\xff")) {
        recoder->width = rest->data[0] == '\xff' ? RECODE_UTF16_LITTLE : RECODE_UTF16_BIG;
    } else {
        buffer_add_char(out, rest->data[0]);
        *rest = text_after(*rest, 1);
    }
    return true;
}

static uint32_t unit_at(const struct recoder *recoder, struct text text, size_t offset)
{
    const unsigned char *bytes = (const unsigned char *)text.data + offset;
    const bool big = recoder->width == RECODE_UTF16_BIG;
    return (uint32_t)(bytes[big] | bytes[!big] << 8);
}

enum line_width { WIDE, NARROW, UNDECIDED };

/*
 * Any two bytes are a character in UTF-16, so its end shows only by a line that starts as a game or
 * a record does and goes on in printable ASCII, or that starts with the mark of UTF-8.
 */
static enum line_width judge_line(struct text line)
{
    enum { TELLING_RUN = 6 };
    if (line.data[0] == '\xef')
        return line.size < 3 ? UNDECIDED : text_starts(line, "\ufeff") ? NARROW : WIDE;
    if (!char_is_in(line.data[0], "[{1\r\n"))
        return WIDE;
    for (size_t i = 1; i < TELLING_RUN; i++) {
        if (i == line.size)
            return UNDECIDED;
        if ((line.data[i] & 0x80) || (line.data[i] < ' ' && !char_is_line_end(line.data[i])))
            return WIDE;
    }
    return NARROW;
}

static bool convert_unit(struct recoder *recoder, struct text *rest, struct buffer *out)
{
    if (rest->size < 2 || (recoder->at_line_start && judge_line(*rest) == UNDECIDED))
        return false;
    if (recoder->at_line_start && judge_line(*rest) == NARROW) {
        recoder->width = RECODE_BYTES;
        recoder->at_line_start = false;
        return true;
    }
    const uint32_t unit = unit_at(recoder, *rest, 0);
    if (unit == 0xfffe) {
        recoder->width =
            recoder->width == RECODE_UTF16_BIG ? RECODE_UTF16_LITTLE : RECODE_UTF16_BIG;
        return true;
    }
    const bool opens_pair = (unit & 0xfc00) == 0xd800;
    if (opens_pair && rest->size < 4)
        return false;
    const uint32_t pair = opens_pair ? utf8_join_surrogates(unit, unit_at(recoder, *rest, 2)) : 0;
    utf8_add(out, pair ? pair : unit);
    *rest = text_after(*rest, pair ? 4 : 2);
    recoder->at_line_start = unit == '\n';
    return true;
}

void recode(struct recoder *recoder, struct buffer *text, size_t from)
{
    const struct text fresh = text_after(buffer_text(text), from);
    if (LIKELY(recoder->width == RECODE_BYTES && recoder->pending.size == 0) &&
        !memchr(fresh.data, '\xff', fresh.size) && !text_ends(fresh, "\xfe"))
        return;
    buffer_add_text(&recoder->pending, fresh);
    text->size = from;
    text->failed |= recoder->pending.failed;
    struct text rest = buffer_text(&recoder->pending);
    while (recoder->width == RECODE_BYTES ? pass_bytes(recoder, &rest, text)
                                          : convert_unit(recoder, &rest, text))
        continue;
    buffer_consume(&recoder->pending, recoder->pending.size - rest.size);
}

void recode_finish(struct recoder *recoder, struct buffer *text)
{
    buffer_add_text(text, buffer_text(&recoder->pending));
    buffer_release(&recoder->pending);
}
