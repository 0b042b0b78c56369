#include "nn/pair_model.h"

#include <math.h>

#include "nn/lanes.h"

/* As many lanes as stay in registers while the features are walked. */
enum { STRIP = 8, STRIP_WIDTH = STRIP * NN_LANES };

/* Past this error in winning chances the loss grows only linearly: such a label mostly shows a
 * tactic that no static evaluation can see. */
static const float TRUSTED_ERROR = 0.12F;

ALWAYS_INLINE void sum_features(float *units, const struct pair_model *model,
                                const uint16_t *features, int count)
{
    for (int at = 0; at < PAIR_WIDTH; at += STRIP_WIDTH) {
        nn_lanes sums[STRIP];
#pragma GCC unroll 8
        for (int i = 0; i < STRIP; i++)
            sums[i] = LANES_AT(&model->first_bias[at + i * NN_LANES]);
        for (int f = 0; f < count; f++) {
#pragma GCC unroll 8
            for (int i = 0; i < STRIP; i++)
                sums[i] += LANES_AT(&model->first[features[f]][at + i * NN_LANES]);
        }
#pragma GCC unroll 8
        for (int i = 0; i < STRIP; i++) {
            const nn_lanes ones = (nn_lanes){ 0 } + 1;
            LANES_AT(&units[at + i * NN_LANES]) =
                LANES_WHERE((sums[i] > 0) & (sums[i] < 1), sums[i]) +
                LANES_WHERE(sums[i] >= 1, ones);
        }
    }
}

ALWAYS_INLINE float weigh(const float *units, const float *weights)
{
    nn_lanes total = { 0 };
    for (int i = 0; i < PAIR_WIDTH; i += NN_LANES)
        total += LANES_AT(&units[i]) * LANES_AT(&units[i]) * LANES_AT(&weights[i]);
    return lanes_total(&total);
}

/* `slope` is that of the loss by the output. */
ALWAYS_INLINE void blame_side(struct pair_model *gradient, const struct pair_model *model,
                              const struct pair_sample *sample, int side, const float *units,
                              float slope)
{
    const uint16_t *features = sample->features[side];
    for (int at = 0; at < PAIR_WIDTH; at += STRIP_WIDTH) {
        nn_lanes blame[STRIP];
#pragma GCC unroll 8
        for (int i = 0; i < STRIP; i++) {
            const int lane = at + i * NN_LANES;
            const nn_lanes unit = LANES_AT(&units[lane]);
            LANES_AT(&gradient->head[sample->head][side][lane]) += slope * unit * unit;
            blame[i] = LANES_WHERE(unit < 1, 2 * slope * unit *
                                                 LANES_AT(&model->head[sample->head][side][lane]));
            LANES_AT(&gradient->first_bias[lane]) += blame[i];
        }
        for (int f = 0; f < sample->count; f++) {
            float *row = &gradient->first[features[f]][at];
#pragma GCC unroll 8
            for (int i = 0; i < STRIP; i++)
                LANES_AT(&row[i * NN_LANES]) += blame[i];
        }
    }
    for (int f = 0; f < sample->count; f++)
        gradient->direct[features[f]] += side == 0 ? slope : -slope;
}

/* Heavier in the tails than a logistic curve, so that a won game still teaches what wins more. */
ALWAYS_INLINE float chances_of(float output)
{
    return 0.5F * output / sqrtf(1.5F + output * output);
}

ALWAYS_INLINE float chances_slope(float output)
{
    const float spread = 1.5F + output * output;
    return 0.75F / (spread * sqrtf(spread));
}

float CPU_TWIN(pair_assess)(const struct pair_model *model, const struct pair_sample *sample,
                            struct pair_model *gradient)
{
    float units[2][PAIR_WIDTH];
    float output = model->head_bias[sample->head];
    for (int side = 0; side < 2; side++) {
        sum_features(units[side], model, sample->features[side], sample->count);
        output += weigh(units[side], model->head[sample->head][side]);
    }
    for (int f = 0; f < sample->count; f++)
        output += model->direct[sample->features[0][f]] - model->direct[sample->features[1][f]];
    const float error = chances_of(output) - chances_of((float)sample->target / PAIR_CENTIPAWNS);
    const float trusted = fabsf(error) < TRUSTED_ERROR ? error : copysignf(TRUSTED_ERROR, error);
    if (gradient) {
        const float slope = 2 * trusted * chances_slope(output);
        gradient->head_bias[sample->head] += slope;
        for (int side = 0; side < 2; side++)
            blame_side(gradient, model, sample, side, units[side], slope);
    }
    return trusted * (2 * error - trusted);
}
