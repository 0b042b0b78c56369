#include "base/utf8.h"

#include "base/scan.h"

size_t utf8_decode(struct text text, uint32_t *code)
{
    static const uint32_t smallest[] = { 0, 0, 0x80, 0x800, 0x10000 };
    if (text.size == 0)
        return 0;
    const unsigned char lead = (unsigned char)text.data[0];
    *code = lead;
    if (lead < 0x80)
        return 1;
    const size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || size > text.size)
        return 0;
    uint32_t value = lead & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((text.data[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (text.data[i] & 0x3f);
    }
    if (value < smallest[size] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000))
        return 0;
    *code = value;
    return size;
}

void utf8_add(struct buffer *out, uint32_t code)
{
    if (code < 0x80) {
        buffer_add_char(out, (char)code);
        return;
    }
    if (code >= 0xd800 && code < 0xe000)
        code = UTF8_REPLACEMENT;
    const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    buffer_add_char(out, (char)(0xff80 >> trailing | code >> 6 * trailing));
    for (int i = trailing - 1; i >= 0; i--)
        buffer_add_char(out, (char)(0x80 | (code >> 6 * i & 0x3f)));
}

uint32_t utf8_join_surrogates(uint32_t high, uint32_t low)
{
    if ((high & 0xfc00) != 0xd800 || (low & 0xfc00) != 0xdc00)
        return 0;
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

static struct text skip_ascii(struct text text)
{
    while (text.size >= (size_t)2 * SCAN_WIDTH &&
           !scan_mask(scan_load(text.data) | scan_load(text.data + SCAN_WIDTH)))
        text = text_after(text, (size_t)2 * SCAN_WIDTH);
    while (text.size >= SCAN_WIDTH && !scan_mask(scan_load(text.data)))
        text = text_after(text, SCAN_WIDTH);
    while (text.size > 0 && (unsigned char)text.data[0] < 0x80)
        text = text_after(text, 1);
    return text;
}

bool utf8_is_valid(struct text text)
{
    while ((text = skip_ascii(text)).size > 0) {
        uint32_t code;
        const size_t size = utf8_decode(text, &code);
        if (size == 0)
            return false;
        text = text_after(text, size);
    }
    return true;
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t from_0x80[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
    };
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static bool is_mostly_utf8(struct text text)
{
    long lead = 0;
    while ((text = skip_ascii(text)).size > 0) {
        uint32_t code;
        const size_t size = utf8_decode(text, &code);
        lead += size ? 1 : -1;
        text = text_after(text, size ? size : 1);
    }
    return lead >= 0;
}

void utf8_add_repaired(struct buffer *out, struct text text)
{
    const bool keep_sequences = is_mostly_utf8(text);
    while (text.size > 0) {
        uint32_t code;
        const size_t size = keep_sequences ? utf8_decode(text, &code) : 0;
        utf8_add(out, size ? code : from_windows_1252((unsigned char)text.data[0]));
        text = text_after(text, size ? size : 1);
    }
}

struct text utf8_repaired(struct text text, struct buffer *scratch)
{
    if (utf8_is_valid(text))
        return text;
    scratch->size = 0;
    utf8_add_repaired(scratch, text);
    return buffer_text(scratch);
}

/* Removes one character; a stray byte counts as U+FFFD. */
static uint32_t take_code(struct text *text)
{
    uint32_t code;
    const size_t size = utf8_decode(*text, &code);
    *text = text_after(*text, size ? size : 1);
    return size ? code : UTF8_REPLACEMENT;
}

void utf8_add_printable(struct buffer *out, struct text text)
{
    while (text.size > 0) {
        if (text_starts(text, "\r\n"))
            text = text_after(text, 1);
        const uint32_t code = take_code(&text);
        const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
        utf8_add(out, control && code != '\n' && code != '\t' ? UTF8_REPLACEMENT : code);
    }
}

static uint32_t fold(uint32_t code)
{
    /* U+00C0 to U+017F without their accents; a dot marks what is no accented letter. */
    static const char bare[] = "aaaaaaaceeeeiiiidnooooo.ouuuuy..aaaaaaaceeeeiiiidnooooo.ouuuuy.y"
                               "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkkklllllll"
                               "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    if (code < 0x80)
        return (uint32_t)char_to_lower((char)code);
    if (code >= 0xc0 && code < 0x180 && bare[code - 0xc0] != '.')
        return (uint32_t)bare[code - 0xc0];
    /* The dashes and quotes that word processors and phones put in place of the plain ones. */
    if (code >= 0x2010 && code <= 0x2015)
        return '-';
    if (code == 0x2018 || code == 0x2019 || code == 0x2bc || code == 0xb4)
        return '\'';
    if (code >= 0x201c && code <= 0x201e)
        return '"';
    const bool greek_or_cyrillic =
        (code >= 0x391 && code <= 0x3a9) || (code >= 0x410 && code < 0x430);
    if (greek_or_cyrillic)
        return code + 0x20;
    return code >= 0x400 && code < 0x410 ? code + 0x50 : code;
}

static bool is_combining(uint32_t code)
{
    return code >= 0x300 && code < 0x370;
}

void utf8_add_folded(struct buffer *out, struct text text)
{
    while (text.size > 0) {
        const uint32_t code = take_code(&text);
        if (!is_combining(code))
            utf8_add(out, fold(code));
    }
}

static int columns_of(uint32_t code)
{
    /* East Asian scripts and emoji. wcwidth would need the user's locale to be installed. */
    static const uint32_t wide[][2] = {
        { 0x1100, 0x115f }, { 0x2e80, 0xa4cf },   { 0xac00, 0xd7a3 },   { 0xf900, 0xfaff },
        { 0xff00, 0xff60 }, { 0x1f300, 0x1faff }, { 0x20000, 0x3fffd },
    };
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (code >= wide[i][0] && code <= wide[i][1])
            return 2;
    return is_combining(code) ? 0 : 1;
}

int utf8_columns(struct text text)
{
    int columns = 0;
    while (text.size > 0)
        columns += columns_of(take_code(&text));
    return columns;
}

struct text utf8_fit(struct text text, int columns)
{
    for (struct text rest = text; rest.size > 0;) {
        const char *before = rest.data;
        columns -= columns_of(take_code(&rest));
        if (columns < 0)
            return text_between(text.data, before);
    }
    return text;
}
