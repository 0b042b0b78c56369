/*
 * Items put aside to be read again: in memory while they are few, then in a file under TMPDIR that
 * has no name, and so is gone however the program ends. Starts zeroed.
 */
#ifndef TABIYA_IO_SPILL_H
#define TABIYA_IO_SPILL_H

#include "base/buffer.h"
#include "base/error.h"

struct spill {
    bool has_file;
    int fd;
    uint64_t file_size;
    struct buffer tail; /* what follows the file's part */
};

/* The place of the next item to be added. The first is at 0. */
static inline uint64_t spill_end(const struct spill *spill)
{
    return spill->file_size + spill->tail.size;
}

MUST_USE enum status spill_add(struct spill *spill, struct text item, struct error *err);

/* Replaces the contents of `item` with the one at `place`, and moves `place` on to the next. */
MUST_USE enum status spill_read(const struct spill *spill, uint64_t *place, struct buffer *item,
                                struct error *err);
void spill_release(struct spill *spill);

#endif
