#include "pgn/file_name.h"

#include "base/utf8.h"

enum { LONGEST_NAME = 100 };

/* Past ASCII, all but controls, spaces, direction marks and punctuation. */
static bool is_safe(uint32_t code)
{
    if (code < 0x80)
        return char_is_letter((char)code) || char_is_digit((char)code);
    return code >= 0xc0 && !(code >= 0x2000 && code <= 0x3003) && code != 0xfeff &&
           code != UTF8_REPLACEMENT;
}

void file_name_add(struct buffer *out, struct text value)
{
    const size_t start = out->size;
    char gap = '\0';
    uint32_t code;
    for (size_t size; (size = utf8_decode(value, &code)) > 0 && out->size - start < LONGEST_NAME;
         value = text_after(value, size)) {
        if (!is_safe(code)) {
            gap = (char)(!gap && (code == '.' || code == '-') ? code : '_');
            continue;
        }
        if (gap && out->size > start)
            buffer_add_char(out, gap);
        gap = '\0';
        utf8_add(out, code);
    }
    if (out->size == start)
        buffer_add(out, "unknown");
}
