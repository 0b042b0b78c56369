/* Fast 64-bit hashing, the same on every machine. Not for secrets. */
#ifndef TABIYA_BASE_HASH_H
#define TABIYA_BASE_HASH_H

#include "base/text.h"

/* A bijection in which every input bit reaches every output bit (the SplitMix64 finaliser). */
static inline uint64_t hash_scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

/* The hash of a sequence, extended by one value. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    return hash_scramble((hash ^ value) + 0x9e3779b97f4a7c15);
}

static inline uint64_t hash_add_text(uint64_t hash, struct text text)
{
    uint64_t word = 0;
    for (size_t i = 0; i < text.size; i++) {
        word = word << 8 | (unsigned char)text.data[i];
        if (i % 8 == 7)
            hash = hash_add(hash, word);
    }
    return hash_add(hash_add(hash, word), text.size);
}

#endif
