/* Reading a stretch of an open file, which any number of threads may do at once. */
#ifndef TABIYA_IO_STRETCH_H
#define TABIYA_IO_STRETCH_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Fills all of `out`. STATUS_END if the file ends first; STATUS_IO leaves errno set. */
MUST_USE enum status stretch_read(int fd, uint64_t offset, void *out, size_t size);

#endif
