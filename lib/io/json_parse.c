/* Checks JSON once, so that the cursors of json_read.c need no error handling. */
#include "io/json.h"

#include "base/bounds.h"

/* Each level of variations takes an object and two arrays. */
enum { DEEPEST = 3 * LIMIT_VARIATION_DEPTH + 100 };

struct checker {
    struct text rest;
    const char *expected; /* set on failure; NULL there means that the nesting is too deep */
};

static bool expect(struct checker *checker, const char *what)
{
    checker->expected = what;
    return false;
}

static void skip_space(struct checker *checker)
{
    while (checker->rest.size > 0 && char_is_blank(checker->rest.data[0]))
        checker->rest = text_after(checker->rest, 1);
}

static bool take_mark(struct checker *checker, char mark)
{
    skip_space(checker);
    if (checker->rest.size == 0 || checker->rest.data[0] != mark)
        return false;
    checker->rest = text_after(checker->rest, 1);
    return true;
}

/* The size of the escape that `text` starts with; 0 if it is none. */
static size_t escape_size(struct text text)
{
    if (text.size >= 2 && char_is_in(text.data[1], "\"\\/bfnrt"))
        return 2;
    if (text.size < 6 || text.data[1] != 'u')
        return 0;
    for (size_t i = 2; i < 6; i++)
        if (!char_is_in(text.data[i], "0123456789abcdefABCDEF"))
            return 0;
    return 6;
}

/* From just after the opening quote. */
static bool check_string(struct checker *checker)
{
    struct text *rest = &checker->rest;
    while (rest->size > 0 && (unsigned char)rest->data[0] >= ' ') {
        const char c = rest->data[0];
        const size_t size = c == '\\' ? escape_size(*rest) : 1;
        if (size == 0)
            return expect(checker, "a known escape");
        *rest = text_after(*rest, size);
        if (c == '"')
            return true;
    }
    return expect(checker, "the end of the string");
}

static bool check_number(struct checker *checker)
{
    struct text rest = checker->rest;
    text_take(&rest, "-");
    if (!text_take(&rest, "0") && text_take_digits(&rest).size == 0)
        return expect(checker, "a value");
    if (text_take(&rest, ".") && text_take_digits(&rest).size == 0)
        return expect(checker, "digits after the point");
    if (text_take(&rest, "e") || text_take(&rest, "E")) {
        if (!text_take(&rest, "+"))
            text_take(&rest, "-");
        if (text_take_digits(&rest).size == 0)
            return expect(checker, "an exponent");
    }
    checker->rest = rest;
    return true;
}

static bool check_value(struct checker *checker, int depth);

static bool check_key(struct checker *checker)
{
    if (!take_mark(checker, '"'))
        return expect(checker, "a key in double quotes");
    return check_string(checker) && (take_mark(checker, ':') || expect(checker, "':'"));
}

/* From just after the opening bracket. */
static bool check_container(struct checker *checker, char closer, int depth)
{
    if (depth > DEEPEST)
        return expect(checker, NULL);
    if (take_mark(checker, closer))
        return true;
    do {
        if ((closer == '}' && !check_key(checker)) || !check_value(checker, depth))
            return false;
    } while (take_mark(checker, ','));
    return take_mark(checker, closer) ||
           expect(checker, closer == '}' ? "',' or '}'" : "',' or ']'");
}

static bool check_value(struct checker *checker, int depth)
{
    if (take_mark(checker, '"'))
        return check_string(checker);
    if (take_mark(checker, '{'))
        return check_container(checker, '}', depth + 1);
    if (take_mark(checker, '['))
        return check_container(checker, ']', depth + 1);
    return text_take(&checker->rest, "true") || text_take(&checker->rest, "false") ||
           text_take(&checker->rest, "null") || check_number(checker);
}

enum status json_parse(struct json *value, struct text text, struct error *err)
{
    value->text = text_trim(text);
    struct checker checker = { .rest = value->text, .expected = "the end of the record" };
    if (check_value(&checker, 0) && checker.rest.size == 0)
        return STATUS_OK;
    if (!checker.expected)
        error_set(err, STATUS_INVALID, "JSON is nested past the limit of %d (variations %d deep)",
                  DEEPEST, LIMIT_VARIATION_DEPTH);
    else if (checker.rest.size == 0)
        error_set(err, STATUS_INVALID, "bad JSON: it ends where %s should be", checker.expected);
    else
        error_set(err, STATUS_INVALID, "bad JSON: expected %s at '%.*s'", checker.expected,
                  TEXT_SHOWN(checker.rest));
    err->line = 1 + text_count_lines(text_between(text.data, checker.rest.data));
    *value = (struct json){ 0 };
    return STATUS_INVALID;
}
