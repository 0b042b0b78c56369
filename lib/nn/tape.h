/*
 * The gradient of one table of rows, written down to be added up later. Threads can then work out
 * their samples in any order, and the sums still come out the same.
 */
#ifndef TABIYA_NN_TAPE_H
#define TABIYA_NN_TAPE_H

#include "base/buffer.h"
#include "base/cpu.h"
#include "nn/rows.h"

/* It is followed by the delta, the scales if there are any, and the rows, padded to 4 bytes. */
struct nn_tape_entry {
    uint16_t count;
    uint16_t scaled;
};

/* Each of the picked rows is to gain its scale times `delta`. */
ALWAYS_INLINE void nn_tape_note(struct buffer *tape, struct nn_picks picks, const float *delta,
                                const int width)
{
    const size_t count = (size_t)picks.count, delta_size = (size_t)width * sizeof *delta;
    const size_t scales_size = picks.scales ? count * sizeof *picks.scales : 0;
    const struct nn_tape_entry entry = { (uint16_t)count, picks.scales != NULL };
    const size_t size = sizeof entry + delta_size + scales_size + (count + 1) / 2 * 4;
    char *room = buffer_reserve(tape, size);
    if (!room)
        return;
    memcpy(room, &entry, sizeof entry);
    memcpy(room + sizeof entry, delta, delta_size);
    if (picks.scales)
        memcpy(room + sizeof entry + delta_size, picks.scales, scales_size);
    memcpy(room + sizeof entry + delta_size + scales_size, picks.rows, count * sizeof *picks.rows);
    buffer_commit(tape, room + size);
}

/* The gradients of a table's rows from `first` to before `end`. */
struct nn_tape_target {
    float *gradients; /* of the whole table */
    int width;
    int first, end;
};

CPU_DECLARE(void, nn_tape_add_up, (const struct buffer *tape, struct nn_tape_target target));

static inline void nn_tape_add_up(const struct buffer *tape, struct nn_tape_target target)
{
    CPU_PICK(nn_tape_add_up)(tape, target);
}

#endif
