#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"

enum { MOST_DIGITS = 20 };

void buffer_release(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){ 0 };
}

char *buffer_grow(struct buffer *buffer, size_t extra)
{
    /* The spare byte is for the NUL of buffer_string. */
    size_t needed;
    char *data = __builtin_add_overflow(buffer->size + 1, extra, &needed)
                     ? NULL
                     : array_grow(buffer->data, &buffer->capacity, needed, 1);
    if (!data) {
        buffer->failed = true;
        return NULL;
    }
    buffer->data = data;
    return data + buffer->size;
}

const char *buffer_string(struct buffer *buffer)
{
    if (!buffer->data)
        return "";
    buffer->data[buffer->size] = '\0';
    return buffer->data;
}

void buffer_add_repeated(struct buffer *buffer, const char *string, int count)
{
    for (int i = 0; i < count; i++)
        buffer_add(buffer, string);
}

char *digits_write(char *out, uint64_t value)
{
    char *end = out + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        end++;
    for (char *at = end; at > out; value /= 10)
        *--at = (char)('0' + value % 10);
    return end;
}

void buffer_add_uint(struct buffer *buffer, uint64_t value)
{
    char *at = buffer_reserve(buffer, MOST_DIGITS);
    if (at)
        buffer_commit(buffer, digits_write(at, value));
}

void buffer_add_int(struct buffer *buffer, int64_t value)
{
    buffer_add_fixed(buffer, value, 0, 0);
}

void buffer_add_fixed(struct buffer *buffer, int64_t value, int decimals, int least)
{
    uint64_t unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    const uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    if (value < 0)
        buffer_add_char(buffer, '-');
    buffer_add_uint(buffer, magnitude / unit);
    uint64_t fraction = magnitude % unit;
    if (fraction > 0 || least > 0)
        buffer_add_char(buffer, '.');
    for (int i = 0; unit > 1 && (fraction > 0 || i < least); i++) {
        unit /= 10;
        buffer_add_char(buffer, (char)('0' + fraction / unit));
        fraction %= unit;
    }
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    char *at = size > 0 ? buffer_reserve(buffer, (size_t)size) : NULL;
    if (at)
        buffer->size += (size_t)vsnprintf(at, (size_t)size + 1, format, arguments);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_consume(struct buffer *buffer, size_t count)
{
    if (count == 0)
        return;
    buffer->size -= count;
    memmove(buffer->data, buffer->data + count, buffer->size);
}
