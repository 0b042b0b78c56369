/*
 * The ordered worker pool: batches are read in order, worked on in parallel and written in order.
 * The caller owns `slots` batches and the pool says which to use, so memory is bounded. Workers
 * take turns at reading and writing, so one job needs no thread, and more start only as batches
 * arrive.
 */
#ifndef TABIYA_BASE_POOL_H
#define TABIYA_BASE_POOL_H

#include <stdbool.h>

#include "base/error.h"

enum pool_read {
    POOL_BATCH, /* the slot is filled, and more may follow */
    POOL_LAST,  /* the slot is filled, and nothing follows */
    POOL_END,   /* the slot is unused, and nothing follows */
};

struct pool_stages {
    /* Never runs beside another `read`. It may block; writing goes on meanwhile. */
    enum pool_read (*read)(void *context, int slot);
    /* `worker` is from 0 to jobs - 1, and no two calls share one at the same time. */
    void (*work)(void *context, int slot, int worker);
    /* Called in the order of reading, never beside another `write`. False stops the run. */
    bool (*write)(void *context, int slot);
    /* May be null. A worker's last call, still on its own thread. */
    void (*leave)(void *context, int worker);
};

/*
 * Returns when every batch is written or the run was stopped, and all threads have ended. A
 * `write` that stops the run must itself wake a `read` that could block for ever.
 */
MUST_USE enum status pool_run(const struct pool_stages *stages, void *context, int jobs, int slots,
                              struct error *err);

#endif
