/* Zeroed memory for a large table. It costs nothing until touched, and grows without a copy. */
#ifndef TABIYA_EXPLORE_SPACE_H
#define TABIYA_EXPLORE_SPACE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/attributes.h"

/* Starts zeroed. */
struct space {
    void *data;
    size_t size;
};

/*
 * Makes it at least `size` bytes, perhaps moving it. `dense` tells that all of it will be used, so
 * that large pages pay. False leaves it as it was.
 */
MUST_USE bool space_reserve(struct space *space, size_t size, bool dense);
void space_release(struct space *space);

#endif
