#include "base/array.h"

#include <stdlib.h>

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t count = *capacity + *capacity / 2 + 16;
    if (count < needed)
        count = needed;
    size_t bytes;
    if (__builtin_mul_overflow(count, item_size, &bytes))
        return NULL;
    void *grown = realloc(items, bytes);
    if (grown)
        *capacity = count;
    return grown;
}
