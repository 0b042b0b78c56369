/* A stable sort of any amount of data: sorted runs go to disk at a memory limit, then are merged.
 */
#ifndef TABIYA_IO_SORTER_H
#define TABIYA_IO_SORTER_H

#include "io/spill.h"

/* Set `memory` in a zeroed struct. */
struct sorter {
    size_t memory;
    struct buffer held; /* items, each a key and a value packed as one field */
    size_t held_count;
    struct spill spill;
    struct sorter_run *runs; /* while reading, a heap with the next item's run first */
    size_t run_count;
    size_t run_capacity;
    struct text *order; /* the held items, sorted, when nothing had to go to disk */
    size_t delivered;
    bool reading;
};

/* Keys are compared as by text_compare. */
MUST_USE enum status sorter_add(struct sorter *sorter, struct text key, struct text value,
                                struct error *err);

/* Once all are added: the next value, valid until the next call, or STATUS_END. */
MUST_USE enum status sorter_next(struct sorter *sorter, struct text *value, struct error *err);
void sorter_release(struct sorter *sorter);

#endif
