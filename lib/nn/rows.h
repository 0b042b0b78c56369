/*
 * Layers as tables of rows, inline, for hot units. A layer's output is a weighted sum of some of
 * its rows: those of the features that are present, or of the units that a rectifier has left on.
 * Widths are constants, and multiples of NN_LANES.
 */
#ifndef TABIYA_NN_ROWS_H
#define TABIYA_NN_ROWS_H

#include <stddef.h>

#include "nn/lanes.h"

/* It borrows. Without `scales`, each row counts once. */
struct nn_picks {
    const uint16_t *rows;
    const float *scales;
    int count;
};

/* So many vectors are kept in registers at a time. */
enum { NN_STRIP = 8 };

ALWAYS_INLINE int nn_strip_of(const int width)
{
    return width / NN_LANES % NN_STRIP == 0 ? NN_STRIP : width / NN_LANES % 4 == 0 ? 4 : 1;
}

/* Sets `out` to the sum of the rows, plus `start` unless that is null. The two may be the same. */
ALWAYS_INLINE void nn_sum_rows(float *out, const float *start, const float *table,
                               struct nn_picks picks, const int width)
{
    const int strip = nn_strip_of(width);
    for (int at = 0; at < width; at += strip * NN_LANES) {
        nn_lanes sums[NN_STRIP];
#pragma GCC unroll 8
        for (int k = 0; k < strip; k++)
            sums[k] = start ? LANES_AT(start + at + k * NN_LANES) : (nn_lanes){ 0 };
        for (int i = 0; i < picks.count; i++) {
            const float *row = table + (size_t)picks.rows[i] * (size_t)width + at;
            const float scale = picks.scales ? picks.scales[i] : 1;
#pragma GCC unroll 8
            for (int k = 0; k < strip; k++)
                sums[k] += LANES_AT(row + k * NN_LANES) * scale;
        }
#pragma GCC unroll 8
        for (int k = 0; k < strip; k++)
            LANES_AT(out + at + k * NN_LANES) = sums[k];
    }
}

ALWAYS_INLINE void nn_add_scaled(float *sum, const float *row, float scale, const int width)
{
    for (int at = 0; at < width; at += NN_LANES)
        LANES_AT(sum + at) += LANES_AT(row + at) * scale;
}

ALWAYS_INLINE float nn_dot(const float *a, const float *b, const int width)
{
    const int strip = width / NN_LANES % 4 == 0 ? 4 : 1;
    nn_lanes sums[4] = { { 0 } };
    for (int at = 0; at < width; at += strip * NN_LANES)
#pragma GCC unroll 4
        for (int k = 0; k < strip; k++)
            sums[k] += LANES_AT(a + at + k * NN_LANES) * LANES_AT(b + at + k * NN_LANES);
    const nn_lanes sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    return ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
}

/* Zeroes the units that are not above 0. */
ALWAYS_INLINE void nn_rectify(float *units, const int width)
{
    for (int at = 0; at < width; at += NN_LANES)
        LANES_AT(units + at) = LANES_WHERE(LANES_AT(units + at) > 0, LANES_AT(units + at));
}

/* The same for a gradient: it passes only where the rectified `units` are on. */
ALWAYS_INLINE void nn_pass_back(float *gradient, const float *units, const int width)
{
    for (int at = 0; at < width; at += NN_LANES)
        LANES_AT(gradient + at) = LANES_WHERE(LANES_AT(units + at) > 0, LANES_AT(gradient + at));
}

/* Lists the units that are above 0, in room for `width` of them, to pick the next layer's rows. */
ALWAYS_INLINE struct nn_picks nn_pick_units(const float *units, uint16_t *rows, float *scales,
                                            const int width)
{
    int count = 0;
    for (int at = 0; at < width; at += 64) {
        uint64_t on = 0;
        for (int i = 0; i < 64 && at + i < width; i += NN_LANES)
            on |= (uint64_t)lanes_above_zero(units + at + i) << i;
        for (; on; on &= on - 1, count++) {
            rows[count] = (uint16_t)(at + __builtin_ctzll(on));
            scales[count] = units[rows[count]];
        }
    }
    return (struct nn_picks){ rows, scales, count };
}

/* Adds to the gradient of each picked unit what comes back through its row. */
ALWAYS_INLINE void nn_back_to_units(float *gradient, const float *table, struct nn_picks picks,
                                    const float *delta, const int width)
{
    for (int i = 0; i < picks.count; i++)
        gradient[picks.rows[i]] +=
            nn_dot(table + (size_t)picks.rows[i] * (size_t)width, delta, width);
}

#endif
