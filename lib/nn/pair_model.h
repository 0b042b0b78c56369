/* A pair network in floating point, as it is while it learns. */
#ifndef TABIYA_NN_PAIR_MODEL_H
#define TABIYA_NN_PAIR_MODEL_H

#include "base/buffer.h"
#include "base/cpu.h"
#include "nn/pair.h"

enum { PAIR_MOST_ACTIVE = 32 };

struct pair_model {
    float first[PAIR_FEATURES][PAIR_WIDTH];
    float first_bias[PAIR_WIDTH];
    float head[PAIR_HEADS][2][PAIR_WIDTH];
    float head_bias[PAIR_HEADS];
    float direct[PAIR_FEATURES];
};

struct pair_sample {
    uint16_t features[2][PAIR_MOST_ACTIVE]; /* as the side to move sees it, then the other */
    uint8_t count;
    uint8_t head;
    int16_t target; /* centipawns for the side to move */
};

CPU_DECLARE(float, pair_assess,
            (const struct pair_model *model, const struct pair_sample *sample,
             struct pair_model *gradient));

/*
 * The loss on one sample, which compares winning chances rather than centipawns. Its gradient is
 * added to `gradient` unless that is null.
 */
static inline float pair_assess(const struct pair_model *model, const struct pair_sample *sample,
                                struct pair_model *gradient)
{
    return CPU_PICK(pair_assess)(model, sample, gradient);
}

/* Rounds the weights, and appends the file that nn/pair.h describes. */
void pair_add_file(struct buffer *out, const struct pair_model *model);

/* False if `file` is damaged, or no network of this version. */
MUST_USE bool pair_read_file(struct pair_network *network, struct text file);

#endif
