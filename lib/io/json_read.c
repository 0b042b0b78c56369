/* Walking JSON that json_parse has accepted. */
#include "io/json.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/scan.h"
#include "base/utf8.h"

enum json_type json_type(struct json value)
{
    if (value.text.size == 0)
        return JSON_ABSENT;
    switch (value.text.data[0]) {
    case '{':
        return JSON_OBJECT;
    case '[':
        return JSON_ARRAY;
    case '"':
        return JSON_STRING;
    case 'n':
        return JSON_NULL;
    case 't':
    case 'f':
        return JSON_BOOLEAN;
    default:
        return JSON_NUMBER;
    }
}

static const char *skip_string(const char *at, const char *end)
{
    for (at++; *(at = SCAN_FOR(at, end, "\"\\")) != '"';)
        at += 2;
    return at + 1;
}

static const char *skip_container(const char *at, const char *end)
{
    int depth = 0;
    do {
        at = SCAN_FOR(at, end, "\"[]{}");
        if (*at == '"') {
            at = skip_string(at, end);
        } else {
            depth += *at == '[' || *at == '{' ? 1 : -1;
            at++;
        }
    } while (depth > 0);
    return at;
}

static struct json_cursor inside(struct json value, enum json_type type)
{
    if (json_type(value) != type)
        return (struct json_cursor){ text_of("") };
    return (struct json_cursor){ { value.text.data + 1, value.text.size - 2 } };
}

struct json_cursor json_items(struct json array)
{
    return inside(array, JSON_ARRAY);
}

struct json_cursor json_members(struct json object)
{
    return inside(object, JSON_OBJECT);
}

static bool is_separator(char c)
{
    return c == ',' || c == ':' || char_is_blank(c);
}

bool json_next_item(struct json_cursor *cursor, struct json *item)
{
    const char *start = cursor->rest.data;
    const char *end = text_end(cursor->rest);
    while (start < end && is_separator(*start))
        start++;
    if (start == end)
        return false;
    const char *at = start;
    if (*at == '"')
        at = skip_string(at, end);
    else if (*at == '[' || *at == '{')
        at = skip_container(at, end);
    while (at < end && !is_separator(*at))
        at++;
    item->text = text_between(start, at);
    cursor->rest = text_between(at, end);
    return true;
}

bool json_next_member(struct json_cursor *cursor, struct json_member *member)
{
    if (!json_next_item(cursor, &member->key))
        return false;
    member->name = inside(member->key, JSON_STRING).rest;
    return json_next_item(cursor, &member->value);
}

struct json json_get(struct json object, const char *key)
{
    struct json_member member;
    for (struct json_cursor cursor = json_members(object); json_next_member(&cursor, &member);)
        if (text_is(member.name, key))
            return member.value;
    return (struct json){ 0 };
}

/* Removes the four digits of a \u escape. */
static uint32_t take_unit(struct text *rest)
{
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        const char c = char_to_lower(rest->data[i]);
        unit = unit << 4 | (uint32_t)(char_is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    *rest = text_after(*rest, 4);
    return unit;
}

/* Removes what follows a backslash. */
static uint32_t take_escape(struct text *rest)
{
    static const char names[] = "bfnrt";
    const char c = rest->data[0];
    *rest = text_after(*rest, 1);
    if (c != 'u')
        return (uint32_t)(char_is_in(c, names) ? "\b\f\n\r\t"[strchr(names, c) - names] : c);
    const uint32_t unit = take_unit(rest);
    struct text after = *rest;
    const uint32_t pair =
        text_take(&after, "\\u") ? utf8_join_surrogates(unit, take_unit(&after)) : 0;
    if (pair)
        *rest = after;
    return pair ? pair : unit;
}

struct text json_string(struct json value, struct buffer *scratch)
{
    struct text rest = inside(value, JSON_STRING).rest;
    if (!memchr(rest.data, '\\', rest.size))
        return rest;
    scratch->size = 0;
    while (rest.size > 0) {
        if (text_take(&rest, "\\")) {
            utf8_add(scratch, take_escape(&rest));
        } else {
            buffer_add_char(scratch, rest.data[0]);
            rest = text_after(rest, 1);
        }
    }
    return buffer_text(scratch);
}

bool json_to_fixed(struct json value, int decimals, int64_t *result)
{
    char digits[40];
    if (json_type(value) != JSON_NUMBER)
        return false;
    if (text_to_fixed(value.text, decimals, result))
        return true;
    if (value.text.size >= sizeof digits)
        return false;
    /* What is left has an exponent, or is too large. */
    snprintf(digits, sizeof digits, "%.*s", (int)value.text.size, value.text.data);
    const double scaled = strtod(digits, NULL) * pow(10, decimals);
    if (!(fabs(scaled) < 1e18))
        return false;
    *result = llround(scaled);
    return true;
}
