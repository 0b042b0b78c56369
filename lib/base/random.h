/* Seeded random numbers (SplitMix64). Start with `struct random random = { seed }`. */
#ifndef TABIYA_BASE_RANDOM_H
#define TABIYA_BASE_RANDOM_H

#include "base/hash.h"

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random)
{
    random->state += 0x9e3779b97f4a7c15;
    return hash_scramble(random->state);
}

/* From 0 to `bound` - 1. */
static inline int random_below(struct random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* From -`bound` to below `bound`, and the same on every machine. */
static inline float random_within(struct random *random, float bound)
{
    enum { GRAIN = 1 << 20 };
    return bound * (float)(random_below(random, 2 * GRAIN) - GRAIN) / GRAIN;
}

#endif
