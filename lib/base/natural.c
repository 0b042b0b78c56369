#include "base/natural.h"

#include "base/utf8.h"

/* A longer number is a larger one, so its length goes first; for a negative one all is flipped. */
static void add_number(struct buffer *out, struct text digits, bool negative)
{
    while (digits.size > 1 && digits.data[0] == '0')
        digits = text_after(digits, 1);
    const int flip = negative ? 0xff : 0;
    buffer_add_char(out, negative ? '-' : '0');
    buffer_add_char(out, (char)((digits.size < 0xfe ? digits.size : 0xfe) ^ (size_t)flip));
    for (size_t i = 0; i < digits.size; i++)
        buffer_add_char(out, (char)(digits.data[i] ^ flip));
}

void natural_add_key(struct buffer *out, struct text text, struct buffer *scratch)
{
    scratch->size = 0;
    utf8_add_folded(scratch, text_trim(text));
    text = buffer_text(scratch);
    int64_t number = 0;
    if (text_to_int(text, &number) && !char_is_digit(text.data[0]))
        text = text_after(text, 1);
    while (text.size > 0) {
        const struct text digits = text_take_digits(&text);
        if (digits.size > 0) {
            add_number(out, digits, number < 0);
        } else {
            buffer_add_char(out, (char)(char_is_blank(text.data[0]) ? ' ' : text.data[0]));
            text = text_after(text, 1);
        }
    }
    buffer_add_char(out, '\0');
}
