/* A borrowed run of bytes, which need not end in NUL. */
#ifndef TABIYA_BASE_TEXT_H
#define TABIYA_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct text {
    const char *data;
    size_t size;
};

/* Initialises a constant text. */
#define TEXT_LITERAL(string)          \
    {                                 \
        "" string, sizeof(string) - 1 \
    }

/* The two arguments of "%.*s", cut short enough for a message. */
#define TEXT_SHOWN(text) text_shown_size(text), (text).data

static inline struct text text_of(const char *string)
{
    return (struct text){ string, strlen(string) };
}

static inline struct text text_between(const char *begin, const char *end)
{
    return (struct text){ begin, (size_t)(end - begin) };
}

static inline const char *text_end(struct text text)
{
    return text.data + text.size;
}

/* `count` must not exceed the size. */
static inline struct text text_after(struct text text, size_t count)
{
    return (struct text){ text.data + count, text.size - count };
}

static inline bool text_equals(struct text a, struct text b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool text_is(struct text text, const char *string)
{
    return text_equals(text, text_of(string));
}

static inline bool text_starts(struct text text, const char *prefix)
{
    const size_t size = strlen(prefix);
    return text.size >= size && memcmp(text.data, prefix, size) == 0;
}

static inline bool text_ends(struct text text, const char *suffix)
{
    const size_t size = strlen(suffix);
    return text.size >= size && memcmp(text_end(text) - size, suffix, size) == 0;
}

/* Steps over `prefix` if the text starts with it. */
static inline bool text_take(struct text *text, const char *prefix)
{
    if (!text_starts(*text, prefix))
        return false;
    *text = text_after(*text, strlen(prefix));
    return true;
}

/* Drops `suffix` if the text ends with it. */
static inline bool text_drop(struct text *text, const char *suffix)
{
    if (!text_ends(*text, suffix))
        return false;
    text->size -= strlen(suffix);
    return true;
}

/* These ignore the locale, unlike <ctype.h>. */
static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool char_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline char char_to_lower(char c)
{
    return (char)(char_is_upper(c) ? c + ('a' - 'A') : c);
}

static inline bool char_is_letter(char c)
{
    return char_to_lower(c) >= 'a' && char_to_lower(c) <= 'z';
}

static inline bool char_is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Control characters count too: a stray NUL or Ctrl-Z never carries meaning in our formats. */
static inline bool char_is_blank(char c)
{
    return (unsigned char)c <= ' ';
}

static inline bool char_is_in(char c, const char *set)
{
    return c != '\0' && strchr(set, c);
}

/* Equality that ignores the case of ASCII letters. */
static inline bool text_equals_any_case(struct text a, struct text b)
{
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++)
        if (a.data[i] != b.data[i] && char_to_lower(a.data[i]) != char_to_lower(b.data[i]))
            return false;
    return true;
}

static inline bool text_is_any_case(struct text text, const char *string)
{
    return text_equals_any_case(text, text_of(string));
}

/* The text's place in `list`, which ends in NULL; -1 if it is not there. */
int text_place_in(struct text text, const char *const *list);
int text_place_in_any_case(struct text text, const char *const *list);

static inline bool text_is_listed(struct text text, const char *const *list)
{
    return text_place_in(text, list) >= 0;
}

static inline bool text_is_listed_any_case(struct text text, const char *const *list)
{
    return text_place_in_any_case(text, list) >= 0;
}

/* Orders as memcmp does, a prefix first. */
int text_compare(struct text a, struct text b);

/* The first occurrence, or NULL. */
const char *text_find(struct text text, struct text needle);

/* The length of the blank at the start of `text`, Unicode spaces and byte order marks included. */
size_t text_blank_size(struct text text);
struct text text_skip_blanks(struct text text);
struct text text_trim(struct text text);

/* Each removes a piece from the front of `rest` and returns it; empty when nothing is left. */
struct text text_take_word(struct text *rest);
struct text text_take_name_word(struct text *rest); /* letters of any script, and digits */
struct text text_take_digits(struct text *rest);
struct text text_take_line(struct text *rest); /* LF, CR LF or CR ends it, and is left out */
struct text text_take_until(struct text *rest, char separator);

/* The number of line ends, of any of the three kinds. */
long text_count_lines(struct text text);

/* Each takes the whole text or fails; overflow fails. */
bool text_to_uint(struct text text, uint64_t *value);
bool text_to_int(struct text text, int64_t *value);

/* A signed decimal such as "-1.5", times ten to the power of `decimals`, rounded. */
bool text_to_fixed(struct text text, int decimals, int64_t *value);

/* The longest start of at most `most` bytes that does not end inside a UTF-8 sequence. */
struct text text_clip(struct text text, size_t most);

/* For TEXT_SHOWN: at most the start of the first line, in whole characters. */
int text_shown_size(struct text text);

#endif
