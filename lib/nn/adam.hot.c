#include "nn/adam.h"

#include <math.h>

#include "nn/lanes.h"

static const float MEAN_KEPT = 0.9F;
static const float SQUARE_KEPT = 0.999F;
/* Also keeps the squares of unused weights from decaying into denormals, which are slow. */
static const float TINY = 1e-20F;

ALWAYS_INLINE void update_lanes(float *restrict values, float *restrict gradients,
                                float *restrict means, float *restrict squares,
                                struct adam_step step, float unbiased_rate)
{
    for (int i = 0; i < NN_LANES; i++) {
        means[i] = MEAN_KEPT * means[i] + (1 - MEAN_KEPT) * gradients[i] + TINY;
        squares[i] =
            SQUARE_KEPT * squares[i] + (1 - SQUARE_KEPT) * gradients[i] * gradients[i] + TINY;
        const float moved = values[i] * (1 - step.rate * step.decay) -
                            unbiased_rate * means[i] / (sqrtf(squares[i]) + step.faint);
        const float floored = moved < -step.bound ? -step.bound : moved;
        values[i] = floored > step.bound ? step.bound : floored;
        gradients[i] = 0;
    }
}

void CPU_TWIN(adam_update)(struct adam_weights weights, struct adam_step step)
{
    const float unbiased_rate = step.rate * sqrtf(1 - powf(SQUARE_KEPT, (float)step.number)) /
                                (1 - powf(MEAN_KEPT, (float)step.number));
    for (size_t i = 0; i < weights.count; i += NN_LANES)
        update_lanes(weights.values + i, weights.gradients + i, weights.means + i,
                     weights.squares + i, step, unbiased_rate);
}
