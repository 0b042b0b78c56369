#include "base/text.h"

#include "base/scan.h"

int text_place_in(struct text text, const char *const *list)
{
    for (int place = 0; list[place]; place++)
        if (text_is(text, list[place]))
            return place;
    return -1;
}

int text_place_in_any_case(struct text text, const char *const *list)
{
    for (int place = 0; list[place]; place++)
        if (text_is_any_case(text, list[place]))
            return place;
    return -1;
}

int text_compare(struct text a, struct text b)
{
    const size_t shared = a.size < b.size ? a.size : b.size;
    const int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

const char *text_find(struct text text, struct text needle)
{
    if (needle.size == 0)
        return text.data;
    return text.size < needle.size ? NULL : memmem(text.data, text.size, needle.data, needle.size);
}

static size_t wide_blank_size(struct text text)
{
    if (text_starts(text, "\u00a0") ||
        text_starts(text, "\u00ad")) /* no-break space, soft hyphen */
        return 2;
    if (text.size < 3)
        return 0;
    /* U+2000 to U+200F are the spaces of every width and the direction marks. */
    const bool typographic = text_starts(text, "\xe2\x80") && (text.data[2] & 0xf0) == 0x80;
    static const char *const others[] = { "\ufeff", "\u202f", "\u2028", "\u2029", "\u3000" };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (text_starts(text, others[i]))
            return 3;
    return typographic ? 3 : 0;
}

size_t text_blank_size(struct text text)
{
    if (text.size == 0)
        return 0;
    if ((unsigned char)text.data[0] >= 0x80)
        return wide_blank_size(text);
    return char_is_blank(text.data[0]);
}

struct text text_skip_blanks(struct text text)
{
    for (size_t size; (size = text_blank_size(text)) > 0;)
        text = text_after(text, size);
    return text;
}

static size_t trailing_blank_size(struct text text)
{
    if (text.size == 0)
        return 0;
    if ((unsigned char)text.data[text.size - 1] < 0x80)
        return char_is_blank(text.data[text.size - 1]);
    for (size_t size = 2; size <= 3 && size <= text.size; size++)
        if (wide_blank_size(text_after(text, text.size - size)) == size)
            return size;
    return 0;
}

struct text text_trim(struct text text)
{
    text = text_skip_blanks(text);
    for (size_t size; (size = trailing_blank_size(text)) > 0;)
        text.size -= size;
    return text;
}

static struct text take(struct text *rest, size_t size)
{
    const struct text taken = { rest->data, size };
    if (size > 0)
        *rest = text_after(*rest, size);
    return taken;
}

struct text text_take_word(struct text *rest)
{
    *rest = text_skip_blanks(*rest);
    size_t size = 0;
    while (size < rest->size && !text_blank_size(text_after(*rest, size)))
        size++;
    return take(rest, size);
}

static bool is_in_name(struct text text)
{
    const char c = text.data[0];
    return char_is_letter(c) || char_is_digit(c) || ((c & 0x80) && !text_blank_size(text));
}

struct text text_take_name_word(struct text *rest)
{
    while (rest->size > 0 && !is_in_name(*rest))
        *rest = text_after(*rest, rest->data[0] & 0x80 ? text_blank_size(*rest) : 1);
    size_t size = 0;
    while (size < rest->size && is_in_name(text_after(*rest, size)))
        size++;
    return take(rest, size);
}

struct text text_take_digits(struct text *rest)
{
    size_t size = 0;
    while (size < rest->size && char_is_digit(rest->data[size]))
        size++;
    return take(rest, size);
}

struct text text_take_line(struct text *rest)
{
    const char *end = SCAN_FOR(rest->data, text_end(*rest), "\n\r");
    const struct text line = take(rest, (size_t)(end - rest->data));
    text_take(rest, "\r");
    text_take(rest, "\n");
    return line;
}

struct text text_take_until(struct text *rest, char separator)
{
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    const struct text piece = take(rest, found ? (size_t)(found - rest->data) : rest->size);
    take(rest, found ? 1 : 0);
    return piece;
}

/* A line feed ends a line, and so does a carriage return that none follows. */
ALWAYS_INLINE long count_line_ends(struct text text, const bool has_returns)
{
    long count = 0;
    size_t i = 0;
    while (i + SCAN_WIDTH < text.size) {
        /* Each lane is a byte counter, emptied before it can wrap. */
        const size_t stop = text.size - SCAN_WIDTH < i + 255 * SCAN_WIDTH ? text.size - SCAN_WIDTH
                                                                          : i + 255 * SCAN_WIDTH;
        scan_block sums = { 0 };
#pragma GCC unroll 4
        for (; i < stop; i += SCAN_WIDTH) {
            const scan_block here = scan_load(text.data + i);
            sums -= (scan_block)(here == '\n');
            if (has_returns)
                sums -= (scan_block)((here == '\r') & (scan_load(text.data + i + 1) != '\n'));
        }
        for (int lane = 0; lane < SCAN_WIDTH; lane++)
            count += sums[lane];
    }
    for (; i < text.size; i++)
        count += char_is_line_end(text.data[i]) && !text_starts(text_after(text, i), "\r\n");
    return count;
}

long text_count_lines(struct text text)
{
    const bool has_returns = text.size > 0 && memchr(text.data, '\r', text.size);
    return has_returns ? count_line_ends(text, true) : count_line_ends(text, false);
}

bool text_to_uint(struct text text, uint64_t *value)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < text.size; i++)
        if (!char_is_digit(text.data[i]) || __builtin_mul_overflow(sum, 10, &sum) ||
            __builtin_add_overflow(sum, text.data[i] - '0', &sum))
            return false;
    if (text.size > 0)
        *value = sum;
    return text.size > 0;
}

static int take_sign(struct text *text)
{
    if (text_take(text, "-"))
        return -1;
    text_take(text, "+");
    return 1;
}

bool text_to_int(struct text text, int64_t *value)
{
    const int sign = take_sign(&text);
    uint64_t magnitude;
    if (!text_to_uint(text, &magnitude) || magnitude > INT64_MAX)
        return false;
    *value = sign * (int64_t)magnitude;
    return true;
}

bool text_to_fixed(struct text text, int decimals, int64_t *value)
{
    const int sign = take_sign(&text);
    const struct text whole = text_take_digits(&text);
    text_take(&text, ".");
    const struct text fraction = text_take_digits(&text);
    if (text.size > 0 || whole.size + fraction.size == 0 || whole.size + (size_t)decimals > 18)
        return false;
    int64_t sum = 0;
    text_to_int(whole, &sum);
    for (size_t i = 0; i < (size_t)decimals; i++)
        sum = sum * 10 + (i < fraction.size ? fraction.data[i] - '0' : 0);
    sum += fraction.size > (size_t)decimals && fraction.data[decimals] >= '5';
    *value = sign * sum;
    return true;
}

struct text text_clip(struct text text, size_t most)
{
    size_t size = most < text.size ? most : text.size;
    while (size > 0 && size < text.size && (text.data[size] & 0xc0) == 0x80)
        size--;
    return (struct text){ text.data, size };
}

int text_shown_size(struct text text)
{
    enum { MOST_SHOWN = 72 };
    size_t size = 0;
    while (size < text.size && size < MOST_SHOWN && !char_is_line_end(text.data[size]))
        size++;
    return (int)text_clip(text, size).size;
}
