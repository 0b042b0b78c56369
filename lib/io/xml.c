#include "io/xml.h"

#define REPLACEMENT "\xef\xbf\xbd"

/* What to write for the start of `text`, and how many bytes that stands for; NULL for itself. */
static const char *escape_of(struct text text, size_t *size)
{
    const char c = text.data[0];
    *size = 1;
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\xef':
        if (!text_starts(text, "\xef\xbf\xbe") && !text_starts(text, "\xef\xbf\xbf"))
            return NULL;
        *size = 3;
        return REPLACEMENT;
    default:
        return (unsigned char)c < ' ' && c != '\t' && !char_is_line_end(c) ? REPLACEMENT : NULL;
    }
}

void xml_add_text(struct buffer *out, struct text text)
{
    size_t copied = 0;
    for (size_t at = 0, size; at < text.size; at += size) {
        const char *escape = escape_of(text_after(text, at), &size);
        if (escape) {
            buffer_add_bytes(out, text.data + copied, at - copied);
            buffer_add(out, escape);
            copied = at + size;
        }
    }
    if (copied < text.size)
        buffer_add_text(out, text_after(text, copied));
}
