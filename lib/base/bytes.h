/* Whole numbers as bytes, the same on every machine. */
#ifndef TABIYA_BASE_BYTES_H
#define TABIYA_BASE_BYTES_H

#include "base/buffer.h"

/* In `size` bytes, the lowest first. */
static inline void bytes_add_fixed(struct buffer *out, uint64_t value, int size)
{
    for (int i = 0; i < size; i++)
        buffer_add_char(out, (char)(value >> 8 * i));
}

static inline void bytes_put_fixed(void *at, uint64_t value, int size)
{
    for (int i = 0; i < size; i++)
        ((unsigned char *)at)[i] = (unsigned char)(value >> 8 * i);
}

static inline uint64_t bytes_fixed_at(const void *at, int size)
{
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value |= (uint64_t)((const unsigned char *)at)[i] << 8 * i;
    return value;
}

/* `rest` must have that many. */
static inline uint64_t bytes_take_fixed(struct text *rest, int size)
{
    const uint64_t value = bytes_fixed_at(rest->data, size);
    *rest = text_after(*rest, (size_t)size);
    return value;
}

/* In as few bytes as it needs: seven bits in each, and the eighth set if more follow. */
static inline void bytes_add_number(struct buffer *out, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        buffer_add_char(out, (char)(value | 0x80));
    buffer_add_char(out, (char)value);
}

/* False if `rest` does not start with a whole number. */
static inline bool bytes_take_number(struct text *rest, uint64_t *value)
{
    *value = 0;
    for (int shift = 0; shift < 64 && rest->size > 0; shift += 7) {
        const unsigned char byte = (unsigned char)rest->data[0];
        *rest = text_after(*rest, 1);
        *value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

#endif
