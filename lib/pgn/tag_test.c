#include "pgn/tag_test.h"

#include "base/natural.h"
#include "base/utf8.h"
#include "pgn/facts.h"
#include "pgn/syntax.h"

/* Numbers may have decimals, which the natural order would take for a second number. */
static void add_key(struct buffer *out, struct text value, bool numeric, struct buffer *scratch)
{
    int64_t thousandths;
    if (!numeric || !text_to_fixed(text_trim(value), 3, &thousandths)) {
        natural_add_key(out, value, scratch);
        return;
    }
    const uint64_t ordered = (uint64_t)thousandths ^ UINT64_C(1) << 63;
    for (int shift = 56; shift >= 0; shift -= 8)
        buffer_add_char(out, (char)(ordered >> shift));
}

static bool is_number(struct text value)
{
    int64_t number;
    return text_to_fixed(text_trim(value), 3, &number);
}

static enum status set_days(struct tag_test *test, struct text low, struct text high,
                            struct error *err)
{
    struct range excluded;
    if (!pgn_parse_days(low, high, &test->days))
        return error_set(err, STATUS_INVALID, "a date is written 2018, 2018.05 or 2018.05.31");
    if (test->low.strict && pgn_parse_date(low, &excluded))
        test->days.low = excluded.high + 1;
    if (test->high.strict && pgn_parse_date(high, &excluded))
        test->days.high = excluded.low - 1;
    return STATUS_OK;
}

static enum status set_bounds(struct tag_test *test, struct text low, struct text high,
                              struct error *err)
{
    if (low.size + high.size == 0)
        return error_set(err, STATUS_INVALID, "there is nothing to compare %.*s with",
                         TEXT_SHOWN(test->name));
    test->relation = TAG_WITHIN;
    /* In a tag that holds dates, "2018" and "2018.05" are dates and not numbers. */
    test->is_date = test->name.size >= 4 &&
                    text_is_any_case(text_after(test->name, test->name.size - 4), "date");
    if (test->is_date)
        return set_days(test, low, high, err);
    test->numeric = (low.size == 0 || is_number(low)) && (high.size == 0 || is_number(high));
    if (low.size > 0)
        add_key(&test->low.key, low, test->numeric, &test->folded);
    if (high.size > 0)
        add_key(&test->high.key, high, test->numeric, &test->folded);
    return STATUS_OK;
}

static enum status set_value(struct tag_test *test, struct text value, struct error *err)
{
    const char *dots = text_find(value, text_of(".."));
    if (dots && !text_find(value, text_of("...")))
        return set_bounds(test, text_between(value.data, dots),
                          text_between(dots + 2, text_end(value)), err);
    /* "2700-2900" is a range, but "2017-2018" in a Season tag is the value itself. */
    test->has_span = text_find(value, text_of("-")) && range_parse(value, &test->span) &&
                     char_is_digit(value.data[0]);
    test->relation = TAG_EQUALS;
    utf8_add_folded(&test->folded, value);
    return STATUS_OK;
}

enum status tag_test_parse(struct tag_test *test, const char *text, struct error *err)
{
    const size_t name_size = strcspn(text, "=!~<>");
    struct text rest = text_of(text + name_size);
    const struct text none = text_of("");
    test->name = text_trim((struct text){ text, name_size });
    test->negated = text_take(&rest, "!");
    if (pgn_is_tag_name(test->name)) {
        if (rest.size == 0 && !test->negated)
            return STATUS_OK;
        if (text_take(&rest, "~")) {
            test->relation = TAG_MATCHES;
            return pattern_compile(&test->pattern, rest.data, err);
        }
        if (text_take(&rest, "==") || text_take(&rest, "="))
            return set_value(test, text_trim(rest), err);
        const bool above = text_take(&rest, ">");
        if (above || text_take(&rest, "<")) {
            (above ? &test->low : &test->high)->strict = !text_take(&rest, "=");
            return set_bounds(test, above ? text_trim(rest) : none, above ? none : text_trim(rest),
                              err);
        }
    }
    return error_set(
        err, STATUS_INVALID,
        "expected a tag's name, alone or with = != ~ !~ < <= > >= and a value, not '%s'", text);
}

void tag_test_release(struct tag_test *test)
{
    pattern_release(&test->pattern);
    buffer_release(&test->folded);
    buffer_release(&test->low.key);
    buffer_release(&test->high.key);
}

/* `side` is 1 for a lower bound and -1 for an upper one. */
static bool respects(const struct tag_bound *bound, struct text key, int side)
{
    const int order = text_compare(key, buffer_text(&bound->key));
    return bound->key.size == 0 || (order == 0 ? !bound->strict : (order > 0) == (side > 0));
}

static bool is_within(const struct tag_test *test, struct text value, struct buffer *key,
                      struct buffer *scratch)
{
    struct range days;
    if (test->is_date)
        return pgn_parse_date(value, &days) && range_covers(test->days, days);
    if (pgn_is_unknown(value) || (test->numeric && !is_number(value)))
        return false;
    add_key(key, value, test->numeric, scratch);
    return respects(&test->low, buffer_text(key), 1) && respects(&test->high, buffer_text(key), -1);
}

bool tag_test_holds(const struct tag_test *test, struct pgn_game *game, struct buffer *scratch)
{
    const struct pgn_tag *tag = pgn_find_tag(game, test->name);
    const struct text value = tag ? tag->value : text_of("");
    struct buffer *work = &game->scratch;
    int64_t number;
    work->size = 0;
    switch (test->relation) {
    case TAG_EQUALS:
        if (test->has_span && text_to_int(value, &number))
            return range_holds(test->span, number) != test->negated;
        utf8_add_folded(work, text_trim(value));
        return text_equals(buffer_text(work), buffer_text(&test->folded)) != test->negated;
    case TAG_MATCHES:
        buffer_add_text(work, value);
        return (tag && pattern_matches(&test->pattern, buffer_string(work))) != test->negated;
    case TAG_WITHIN:
        return is_within(test, value, work, scratch) != test->negated;
    default:
        return !pgn_is_unknown(value);
    }
}
