/* How much memory there is. */
#ifndef TABIYA_BASE_MEMORY_H
#define TABIYA_BASE_MEMORY_H

#include <stdint.h>

/* The machine's, or less if a container or a job scheduler sets a limit. INT64_MAX if unknown. */
int64_t memory_mib(void);

#endif
