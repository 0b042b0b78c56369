#include "io/json.h"

void json_add_comma(struct buffer *out)
{
    if (out->size > 0 && out->data[out->size - 1] != '{' && out->data[out->size - 1] != '[')
        buffer_add_char(out, ',');
}

void json_add_key(struct buffer *out, const char *key)
{
    json_add_comma(out);
    buffer_add_char(out, '"');
    buffer_add(out, key);
    buffer_add(out, "\":");
}

static void add_escape(struct buffer *out, char c)
{
    if (c == '\n')
        buffer_add(out, "\\n");
    else if (c == '\t')
        buffer_add(out, "\\t");
    else if (c == '"' || c == '\\')
        buffer_add_bytes(out, (char[]){ '\\', c }, 2);
    else
        buffer_printf(out, "\\u%04x", (unsigned)c);
}

void json_add_string(struct buffer *out, struct text text)
{
    buffer_add_char(out, '"');
    size_t copied = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (UNLIKELY((unsigned char)c < ' ' || c == '"' || c == '\\' || c == 0x7f)) {
            buffer_add_bytes(out, text.data + copied, i - copied);
            add_escape(out, c);
            copied = i + 1;
        }
    }
    if (copied < text.size)
        buffer_add_text(out, text_after(text, copied));
    buffer_add_char(out, '"');
}

void json_put_string(struct buffer *out, const char *key, const char *value)
{
    json_add_key(out, key);
    json_add_string(out, text_of(value));
}

void json_put_int(struct buffer *out, const char *key, int64_t value)
{
    json_add_key(out, key);
    buffer_add_int(out, value);
}

void json_put_uint(struct buffer *out, const char *key, uint64_t value)
{
    json_add_key(out, key);
    buffer_add_uint(out, value);
}

void json_put_bool(struct buffer *out, const char *key, bool value)
{
    json_add_key(out, key);
    buffer_add(out, value ? "true" : "false");
}

static void add_compact(struct buffer *out, struct text text)
{
    char *at = buffer_reserve(out, text.size);
    if (!at)
        return;
    bool quoted = false;
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (quoted || !char_is_blank(c))
            *at++ = c;
        if (c == '\\')
            *at++ = text.data[++i];
        quoted ^= c == '"';
    }
    buffer_commit(out, at);
}

void json_put_member(struct buffer *out, const struct json_member *member)
{
    json_add_comma(out);
    buffer_add_text(out, member->key.text);
    buffer_add_char(out, ':');
    add_compact(out, member->value.text);
}

void json_put_others(struct buffer *out, struct json object, const char *const *except)
{
    struct json_member member;
    for (struct json_cursor cursor = json_members(object); json_next_member(&cursor, &member);)
        if (!text_is_listed(member.name, except))
            json_put_member(out, &member);
}
