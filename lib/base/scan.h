/* Searching text sixteen bytes at a time. Nothing here reads past the end it is given. */
#ifndef TABIYA_BASE_SCAN_H
#define TABIYA_BASE_SCAN_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/attributes.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { SCAN_WIDTH = 16 };

typedef unsigned char scan_block __attribute__((vector_size(SCAN_WIDTH)));

ALWAYS_INLINE scan_block scan_load(const char *at)
{
    scan_block block;
    memcpy(&block, at, sizeof block);
    return block;
}

/* The top bit of each byte, the first byte's lowest. */
ALWAYS_INLINE unsigned scan_mask(scan_block block)
{
#ifdef __SSE2__
    return (unsigned)_mm_movemask_epi8((__m128i)block);
#else
    const uint64_t tops = 0x8080808080808080;
    const uint64_t gather = 0x0002040810204081;
    uint64_t halves[2];
    memcpy(halves, &block, sizeof halves);
    return (unsigned)((halves[0] & tops) * gather >> 56 | (halves[1] & tops) * gather >> 56 << 8);
#endif
}

ALWAYS_INLINE const char *scan_for(const char *at, const char *end, const char *set, size_t count)
{
    for (; end - at >= SCAN_WIDTH; at += SCAN_WIDTH) {
        const scan_block block = scan_load(at);
        scan_block hits = { 0 };
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++)
            hits |= (scan_block)(block == (unsigned char)set[i]);
        const unsigned mask = scan_mask(hits);
        if (mask)
            return at + __builtin_ctz(mask);
    }
    for (; at < end; at++)
        for (size_t i = 0; i < count; i++)
            if (*at == set[i])
                return at;
    return end;
}

enum { SCAN_WINDOW = 64 };

/* A bit for each of the next 64 bytes that is a space or a control character, or is past `end`. */
ALWAYS_INLINE uint64_t scan_blanks(const char *at, const char *end)
{
    char padded[SCAN_WINDOW];
    if (UNLIKELY(end - at < SCAN_WINDOW))
        at = memcpy(memset(padded, ' ', sizeof padded), at, (size_t)(end - at));
    uint64_t blanks = 0;
#pragma GCC unroll 4
    for (int i = 0; i < SCAN_WINDOW; i += SCAN_WIDTH)
        blanks |= (uint64_t)scan_mask((scan_block)(scan_load(at + i) <= ' ')) << i;
    return blanks;
}

/* The first byte of [at, end) that is in the string literal `set`, or `end`. */
#define SCAN_FOR(at, end, set) scan_for(at, end, "" set, sizeof(set) - 1)

#endif
