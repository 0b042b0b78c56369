/* Several texts packed into one, to pass between threads or through a temporary file. */
#ifndef TABIYA_BASE_FIELDS_H
#define TABIYA_BASE_FIELDS_H

#include "base/buffer.h"

static inline void fields_add_number(struct buffer *out, uint64_t number)
{
    buffer_add_bytes(out, &number, sizeof number);
}

static inline void fields_add(struct buffer *out, struct text field)
{
    fields_add_number(out, field.size);
    buffer_add_text(out, field);
}

/* These take back what was added, in the same order. */
static inline uint64_t fields_take_number(struct text *rest)
{
    uint64_t number;
    memcpy(&number, rest->data, sizeof number);
    *rest = text_after(*rest, sizeof number);
    return number;
}

static inline struct text fields_take(struct text *rest)
{
    const size_t size = (size_t)fields_take_number(rest);
    const struct text field = { rest->data, size };
    *rest = text_after(*rest, size);
    return field;
}

#endif
