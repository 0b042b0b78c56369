/* Time that never jumps. */
#ifndef TABIYA_BASE_CLOCK_H
#define TABIYA_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

/* From an arbitrary origin. */
static inline int64_t clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static inline int64_t clock_ms(void)
{
    return clock_ns() / 1000000;
}

#endif
