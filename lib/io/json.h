/*
 * JSON without a tree. A value is a piece of text that json_parse has checked; cursors walk it in
 * place, so whatever a tool does not understand can be copied to its output as it came.
 */
#ifndef TABIYA_IO_JSON_H
#define TABIYA_IO_JSON_H

#include "base/buffer.h"
#include "base/error.h"

/* Zeroed, it is JSON_ABSENT, which every function here accepts. */
struct json {
    struct text text;
};

enum json_type {
    JSON_ABSENT,
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
};

/* Reading */

/* `text` is valid UTF-8 and holds one value, which `value` then borrows. */
MUST_USE enum status json_parse(struct json *value, struct text text, struct error *err);

enum json_type json_type(struct json value);

static inline bool json_is_missing(struct json value)
{
    return json_type(value) <= JSON_NULL;
}

struct json_cursor {
    struct text rest;
};

struct json_member {
    struct json key;
    struct text name; /* the key between its quotes, escapes and all */
    struct json value;
};

/* Cursors over an array or an object; empty for a value of any other type. */
struct json_cursor json_items(struct json array);
struct json_cursor json_members(struct json object);
bool json_next_item(struct json_cursor *cursor, struct json *item);
bool json_next_member(struct json_cursor *cursor, struct json_member *member);

struct json json_get(struct json object, const char *key);

/* The text of a string: borrowed from the value or, if it has escapes, from `scratch`. */
struct text json_string(struct json value, struct buffer *scratch);

/* A number times ten to the power of `decimals`, rounded. False if it is none, or is too large. */
bool json_to_fixed(struct json value, int decimals, int64_t *result);

static inline bool json_is_true(struct json value)
{
    return text_is(value.text, "true");
}

/* Writing. Keys and items add their own comma, unless they are the first in their brackets. */

void json_add_comma(struct buffer *out);
void json_add_key(struct buffer *out, const char *key);
void json_add_string(struct buffer *out, struct text text);

void json_put_string(struct buffer *out, const char *key, const char *value);
void json_put_int(struct buffer *out, const char *key, int64_t value);
void json_put_uint(struct buffer *out, const char *key, uint64_t value);
void json_put_bool(struct buffer *out, const char *key, bool value);

/* Copies a member, on one line. */
void json_put_member(struct buffer *out, const struct json_member *member);

/* Copies each member of `object` whose key is not in `except`, a list that ends in NULL. */
void json_put_others(struct buffer *out, struct json object, const char *const *except);

#endif
