/*
 * Eight floats at a time. The compiler uses what registers it has, and as the order of every sum is
 * written out, both CPU paths learn the same weights.
 */
#ifndef TABIYA_NN_LANES_H
#define TABIYA_NN_LANES_H

#include <stdint.h>

#include "base/attributes.h"

#ifdef CPU_UNIT_FAST
#include <immintrin.h>
#endif

enum { NN_LANES = 8 };

/* These may lie over any array of floats. */
typedef float nn_lanes __attribute__((vector_size(4 * NN_LANES), aligned(4), may_alias));
typedef int32_t nn_mask __attribute__((vector_size(4 * NN_LANES), aligned(4), may_alias));

/* Macros, because a function that takes a vector has another ABI on each path. */
#define LANES_AT(floats) (*(nn_lanes *)(floats))
#define LANES_WHERE(mask, lanes) ((nn_lanes)((mask) & (nn_mask)(lanes)))

/* A bit for each of eight floats, the first one's lowest. */
ALWAYS_INLINE unsigned lanes_above_zero(const float *floats)
{
#ifdef CPU_UNIT_FAST
    return (unsigned)_mm256_movemask_ps((__m256)(LANES_AT(floats) > 0));
#else
    unsigned bits = 0;
    for (int i = 0; i < NN_LANES; i++)
        bits |= (unsigned)(floats[i] > 0) << i;
    return bits;
#endif
}

ALWAYS_INLINE float lanes_total(const nn_lanes *lanes)
{
    float total = 0;
    for (int i = 0; i < NN_LANES; i++)
        total += (*lanes)[i];
    return total;
}

#endif
