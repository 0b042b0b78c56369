/*
 * Growing bytes; a zeroed struct is an empty buffer. When memory runs out, `failed` is set and
 * that append is dropped, so a formatter appends freely and its caller checks once.
 */
#ifndef TABIYA_BASE_BUFFER_H
#define TABIYA_BASE_BUFFER_H

#include <stdarg.h>

#include "base/attributes.h"
#include "base/text.h"

struct buffer {
    char *data;
    size_t size;
    size_t capacity;
    bool failed;
};

void buffer_release(struct buffer *buffer);

/* The slow part of buffer_reserve. */
char *buffer_grow(struct buffer *buffer, size_t extra);

/* Room for `extra` bytes past the end, or NULL. Write there, then call buffer_commit. */
static inline char *buffer_reserve(struct buffer *buffer, size_t extra)
{
    if (LIKELY(extra < buffer->capacity - buffer->size))
        return buffer->data + buffer->size;
    return buffer_grow(buffer, extra);
}

static inline void buffer_commit(struct buffer *buffer, const char *end)
{
    buffer->size = (size_t)(end - buffer->data);
}

static inline void buffer_clear(struct buffer *buffer)
{
    buffer->size = 0;
    buffer->failed = false;
}

static inline void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t size)
{
    char *at = buffer_reserve(buffer, size);
    if (at && size > 0) {
        memcpy(at, bytes, size);
        buffer->size += size;
    }
}

static inline void buffer_add_text(struct buffer *buffer, struct text text)
{
    buffer_add_bytes(buffer, text.data, text.size);
}

static inline void buffer_add(struct buffer *buffer, const char *string)
{
    buffer_add_bytes(buffer, string, strlen(string));
}

static inline void buffer_add_char(struct buffer *buffer, char c)
{
    buffer_add_bytes(buffer, &c, 1);
}

/* Valid until the buffer next grows. */
static inline struct text buffer_text(const struct buffer *buffer)
{
    return (struct text){ buffer->data ? buffer->data : "", buffer->size };
}

/* The contents with a NUL after them; valid until the buffer next changes. */
const char *buffer_string(struct buffer *buffer);

void buffer_add_repeated(struct buffer *buffer, const char *string, int count);
void buffer_add_uint(struct buffer *buffer, uint64_t value);
void buffer_add_int(struct buffer *buffer, int64_t value);

/* `value` in units of ten to the minus `decimals`; trailing zeros go, down to `least` decimals. */
void buffer_add_fixed(struct buffer *buffer, int64_t value, int decimals, int least);

PRINTF_LIKE(2, 3) void buffer_printf(struct buffer *buffer, const char *format, ...);
PRINTF_LIKE(2, 0) void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments);

/* Removes the first `count` bytes. */
void buffer_consume(struct buffer *buffer, size_t count);

/* Writes up to 20 digits at `out` and returns their end. */
char *digits_write(char *out, uint64_t value);

#endif
