#include "nn/tape.h"

/* With one strip of the delta in registers. */
ALWAYS_INLINE void add_strip(struct nn_tape_target target, struct nn_picks picks,
                             const float *delta, int at, const int strip)
{
    nn_lanes part[NN_STRIP];
#pragma GCC unroll 8
    for (int k = 0; k < strip; k++)
        part[k] = LANES_AT(delta + at + k * NN_LANES);
    for (int i = 0; i < picks.count; i++) {
        if (picks.rows[i] < target.first || picks.rows[i] >= target.end)
            continue;
        float *row = target.gradients + (size_t)picks.rows[i] * (size_t)target.width + at;
        const float scale = picks.scales ? picks.scales[i] : 1;
#pragma GCC unroll 8
        for (int k = 0; k < strip; k++)
            LANES_AT(row + k * NN_LANES) += part[k] * scale;
    }
}

void CPU_TWIN(nn_tape_add_up)(const struct buffer *tape, struct nn_tape_target target)
{
    for (size_t offset = 0; offset < tape->size;) {
        struct nn_tape_entry entry;
        memcpy(&entry, tape->data + offset, sizeof entry);
        const float *delta = (const float *)(tape->data + offset + sizeof entry);
        const float *scales = delta + target.width;
        const uint16_t *rows = (const uint16_t *)(scales + (entry.scaled ? entry.count : 0));
        const struct nn_picks picks = { rows, entry.scaled ? scales : NULL, entry.count };
        int at = 0;
        for (; at + NN_STRIP * NN_LANES <= target.width; at += NN_STRIP * NN_LANES)
            add_strip(target, picks, delta, at, NN_STRIP);
        for (; at < target.width; at += NN_LANES)
            add_strip(target, picks, delta, at, 1);
        offset = (size_t)((const char *)(rows + entry.count + entry.count % 2) - tape->data);
    }
}
