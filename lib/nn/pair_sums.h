/* Running a pair network, inline, for hot units. Both CPU paths give the same numbers. */
#ifndef TABIYA_NN_PAIR_SUMS_H
#define TABIYA_NN_PAIR_SUMS_H

#include <string.h>

#include "base/attributes.h"
#include "nn/pair.h"

#ifdef CPU_UNIT_FAST
#include <immintrin.h>
#endif

/* One side's view of a position. */
struct pair_sums {
    alignas(32) int16_t units[PAIR_WIDTH];
    int32_t direct;
};

/* The features that a move turns on and off. */
struct pair_change {
    int added[2];
    int removed[2];
    int added_count;
    int removed_count;
};

ALWAYS_INLINE void pair_start(struct pair_sums *sums, const struct pair_network *network)
{
    memcpy(sums->units, network->first_bias, sizeof sums->units);
    sums->direct = 0;
}

ALWAYS_INLINE void pair_add(struct pair_sums *restrict sums,
                            const struct pair_network *restrict network, int feature)
{
    for (int i = 0; i < PAIR_WIDTH; i++)
        sums->units[i] = (int16_t)(sums->units[i] + network->first[feature][i]);
    sums->direct += network->direct[feature];
}

ALWAYS_INLINE void pair_remove(struct pair_sums *restrict sums,
                               const struct pair_network *restrict network, int feature)
{
    for (int i = 0; i < PAIR_WIDTH; i++)
        sums->units[i] = (int16_t)(sums->units[i] - network->first[feature][i]);
    sums->direct -= network->direct[feature];
}

/* The same as a start and an add for each feature, but four at a pass, which spares most stores. */
ALWAYS_INLINE void pair_sum(struct pair_sums *restrict sums,
                            const struct pair_network *restrict network, const uint16_t *features,
                            int count)
{
    pair_start(sums, network);
    for (; count >= 4; count -= 4, features += 4) {
        const int16_t(*first)[PAIR_WIDTH] = network->first;
        const int16_t *rows[] = { first[features[0]], first[features[1]], first[features[2]],
                                  first[features[3]] };
        for (int i = 0; i < PAIR_WIDTH; i++)
            sums->units[i] =
                (int16_t)(sums->units[i] + rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i]);
        for (int i = 0; i < 4; i++)
            sums->direct += network->direct[features[i]];
    }
    while (count-- > 0)
        pair_add(sums, network, features[count]);
}

/* With constant counts this is one pass over the units. */
ALWAYS_INLINE void pair_apply_counted(struct pair_sums *restrict sums,
                                      const struct pair_sums *restrict before,
                                      const struct pair_network *restrict network,
                                      const struct pair_change *change, const int added,
                                      const int removed)
{
    const int16_t *on = network->first[change->added[0]];
    const int16_t *off = network->first[change->removed[0]];
    const int16_t *also_on = network->first[change->added[added - 1]];
    const int16_t *also_off = network->first[change->removed[removed - 1]];
    for (int i = 0; i < PAIR_WIDTH; i++)
        sums->units[i] = (int16_t)(before->units[i] + on[i] - off[i] +
                                   (added > 1 ? also_on[i] : 0) - (removed > 1 ? also_off[i] : 0));
    sums->direct = before->direct;
    for (int i = 0; i < added; i++)
        sums->direct += network->direct[change->added[i]];
    for (int i = 0; i < removed; i++)
        sums->direct -= network->direct[change->removed[i]];
}

/* A change is empty, or removes at least as many features as it adds and adds at least one. */
ALWAYS_INLINE void pair_apply(struct pair_sums *restrict sums,
                              const struct pair_sums *restrict before,
                              const struct pair_network *network, const struct pair_change *change)
{
    if (change->removed_count == 0)
        *sums = *before;
    else if (change->removed_count == 1)
        pair_apply_counted(sums, before, network, change, 1, 1);
    else if (change->added_count == 1)
        pair_apply_counted(sums, before, network, change, 1, 2);
    else
        pair_apply_counted(sums, before, network, change, 2, 2);
}

_Static_assert((int64_t)PAIR_WIDTH *PAIR_SUM_ONE *PAIR_SUM_ONE *PAIR_MOST_HEAD <= INT32_MAX,
               "one side's total must fit");

#ifdef CPU_UNIT_FAST
ALWAYS_INLINE int32_t pair_weigh(const struct pair_sums *sums, const int16_t *weights)
{
    const __m256i zero = _mm256_setzero_si256();
    const __m256i one = _mm256_set1_epi16(PAIR_SUM_ONE);
    __m256i total = zero;
#pragma GCC unroll 16
    for (int i = 0; i < PAIR_WIDTH; i += 16) {
        const __m256i sum = _mm256_load_si256((const __m256i *)&sums->units[i]);
        const __m256i unit = _mm256_min_epi16(_mm256_max_epi16(sum, zero), one);
        const __m256i weight = _mm256_load_si256((const __m256i *)&weights[i]);
        total = _mm256_add_epi32(total, _mm256_madd_epi16(_mm256_mullo_epi16(unit, weight), unit));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}
#else
ALWAYS_INLINE int32_t pair_weigh(const struct pair_sums *sums, const int16_t *weights)
{
    int32_t total = 0;
    for (int i = 0; i < PAIR_WIDTH; i++) {
        const int16_t floored = (int16_t)(sums->units[i] < 0 ? 0 : sums->units[i]);
        const int16_t unit = (int16_t)(floored > PAIR_SUM_ONE ? PAIR_SUM_ONE : floored);
        total += (int16_t)(unit * weights[i]) * unit;
    }
    return total;
}
#endif

/* In centipawns, for the side to move. */
ALWAYS_INLINE int pair_output(const struct pair_network *network, const struct pair_sums *mover,
                              const struct pair_sums *waiter, int head)
{
    const int64_t total = (int64_t)pair_weigh(mover, network->head[head][0]) +
                          pair_weigh(waiter, network->head[head][1]);
    const int64_t one = (int64_t)PAIR_SUM_ONE * PAIR_SUM_ONE * PAIR_HEAD_ONE;
    return (int)(total * PAIR_CENTIPAWNS / one) + network->head_bias[head] + mover->direct -
           waiter->direct;
}

#endif
