#include "base/pattern.h"

#include "base/utf8.h"

static locale_t utf8_locale(void)
{
    const locale_t neutral = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return neutral ? neutral : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
}

/* Takes a range such as а-я, and appends each of its letters. */
static bool take_range(struct text *rest, struct buffer *out)
{
    enum { ASCII_END = 0x80, SURROGATES = 0xd800, MOST_SIZE = 128 * 1024 };
    uint32_t low = 0;
    uint32_t high = 0;
    struct text after = text_after(*rest, utf8_decode(*rest, &low));
    if (low < ASCII_END || !text_take(&after, "-") || after.size == 0)
        return false;
    const size_t size = utf8_decode(after, &high);
    if (size == 0 || high < low || high >= SURROGATES || out->size > MOST_SIZE)
        return false;
    for (uint32_t code = low; code <= high; code++)
        utf8_add(out, code);
    *rest = text_after(after, size);
    return true;
}

/* The C library orders only ASCII in this locale, so it would refuse any other range. */
static void add_spelt_out(struct buffer *out, struct text rest)
{
    int brackets = 0;
    while (rest.size > 0) {
        if (brackets > 0 && take_range(&rest, out))
            continue;
        const char c = rest.data[0];
        const size_t size = c == '\\' && brackets == 0 && rest.size > 1 ? 2 : 1;
        brackets += (c == '[') - (c == ']' && brackets > 0);
        buffer_add_bytes(out, rest.data, size);
        rest = text_after(rest, size);
    }
}

static int compile(struct pattern *pattern, const char *text)
{
    pattern->letters = utf8_locale();
    const locale_t former = uselocale(pattern->letters);
    const int code = regcomp(&pattern->regex, text, REG_EXTENDED | REG_ICASE | REG_NOSUB);
    uselocale(former);
    pattern->compiled = code == 0;
    return code;
}

enum status pattern_compile(struct pattern *pattern, const char *text, struct error *err)
{
    struct buffer spelt = { 0 };
    add_spelt_out(&spelt, text_of(text));
    const char *source = buffer_string(&spelt);
    const int code = spelt.failed ? REG_ESPACE : compile(pattern, source);
    buffer_release(&spelt);
    if (code == 0)
        return STATUS_OK;
    char reason[120];
    regerror(code, &pattern->regex, reason, sizeof reason);
    return error_set(err, STATUS_INVALID, "bad pattern '%s': %s", text, reason);
}

bool pattern_matches(const struct pattern *pattern, const char *text)
{
    const locale_t former = uselocale(pattern->letters);
    const bool found = regexec(&pattern->regex, text, 0, NULL, 0) == 0;
    uselocale(former);
    return found;
}

void pattern_release(struct pattern *pattern)
{
    if (pattern->compiled)
        regfree(&pattern->regex);
    if (pattern->letters)
        freelocale(pattern->letters);
    *pattern = (struct pattern){ 0 };
}
