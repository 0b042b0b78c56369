/* The Adam optimiser, with weight decay kept apart from the gradient. */
#ifndef TABIYA_NN_ADAM_H
#define TABIYA_NN_ADAM_H

#include <stddef.h>

#include "base/cpu.h"

/* Arrays of one length, a multiple of NN_LANES. The last two start as zeros. */
struct adam_weights {
    float *values;
    float *gradients;
    float *means;
    float *squares;
    size_t count;
};

struct adam_step {
    float rate;
    float decay; /* a weight loses this times `rate` of itself */
    float bound; /* weights are held within this, either way */
    int number;  /* from 1 */
    float faint; /* a weight whose gradients are below this moves less than the others; may be 0 */
};

CPU_DECLARE(void, adam_update, (struct adam_weights weights, struct adam_step step));

/* Moves the values against their gradients, and zeroes those. */
static inline void adam_update(struct adam_weights weights, struct adam_step step)
{
    CPU_PICK(adam_update)(weights, step);
}

#endif
