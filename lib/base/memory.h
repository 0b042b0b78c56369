/* How much memory there is, and large pieces of it. */
#ifndef TABIYA_BASE_MEMORY_H
#define TABIYA_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/* The machine's, or less if a container or a job scheduler sets a limit. INT64_MAX if unknown. */
int64_t memory_mib(void);

/* Zeroes for a hash table, which cost memory only where they are used. NULL if there is no room. */
void *memory_map_table(size_t size);

/* `table` may be null. */
void memory_unmap_table(void *table, size_t size);

#endif
