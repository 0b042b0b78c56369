/*
 * Turning the UTF-16 in a stream into UTF-8. Joined files may change between the two on the way,
 * and single-byte text passes through for the reader of each record to judge.
 */
#ifndef TABIYA_IO_RECODE_H
#define TABIYA_IO_RECODE_H

#include "base/buffer.h"

enum recode_width { RECODE_BYTES, RECODE_UTF16_LITTLE, RECODE_UTF16_BIG };

/* Starts zeroed. */
struct recoder {
    enum recode_width width;
    bool at_line_start;
    struct buffer pending; /* bytes whose meaning depends on those that follow */
};

/* Looks at the first bytes of the stream, since UTF-16 may come without a byte order mark. */
void recode_start(struct recoder *recoder, struct text start);

/* Converts what `text` has gained from the offset `from` on. It may hold a few bytes back. */
void recode(struct recoder *recoder, struct buffer *text, size_t from);

/* At the end of the stream: appends what was held back. */
void recode_finish(struct recoder *recoder, struct buffer *text);

#endif
