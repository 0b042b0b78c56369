/* Growth for arrays whose owner keeps the pointer, the count and the capacity. */
#ifndef TABIYA_BASE_ARRAY_H
#define TABIYA_BASE_ARRAY_H

#include <stddef.h>

#include "base/attributes.h"

MUST_USE void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/*
 * Returns the array, perhaps moved, with room for `needed` items, which must be at least one.
 * Returns NULL when memory runs out; `items` is then as it was.
 */
MUST_USE static inline void *array_reserve(void *items, size_t *capacity, size_t needed,
                                           size_t item_size)
{
    return LIKELY(needed <= *capacity) ? items : array_grow(items, capacity, needed, item_size);
}

#endif
