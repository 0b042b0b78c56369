/* Learning: gradients, the trainer, and the step from floats to the integers that are played. */
#include <math.h>

#include "check.h"
#include "nn/pair_sums.h"
#include "nn/pair_trainer.h"

enum { SAMPLES = 6000, ACTIVE = 6 };

/* A side is worth 60 for each feature of the first family that it sees. */
static struct pair_sample random_sample(struct random *random)
{
    struct pair_sample sample = { .count = ACTIVE,
                                  .head = (uint8_t)random_below(random, PAIR_HEADS) };
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < ACTIVE; i++) {
            sample.features[side][i] = (uint16_t)random_below(random, 2 * PAIR_FAMILY);
            if (sample.features[side][i] < PAIR_FAMILY)
                sample.target = (int16_t)(sample.target + (side == 0 ? 60 : -60));
        }
    }
    return sample;
}

static struct pair_model model;

static void learn_model(void)
{
    static struct pair_sample samples[SAMPLES];
    struct random random = { 1 };
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = random_sample(&random);
    struct pair_trainer *trainer = pair_trainer_new((struct pair_schedule){ 2, 64, 0.003F, 1 }, 1);
    CHECK(trainer);
    const double first = pair_train_epoch(trainer, samples, SAMPLES);
    CHECK(pair_train_epoch(trainer, samples, SAMPLES) < first / 4);
    model = *pair_trained(trainer);
    pair_trainer_free(trainer);
}

static void check_slope(float *weight, float slope, const struct pair_sample *sample)
{
    const float step = 0.004F;
    const float kept = *weight;
    *weight = kept + step;
    const float above = pair_assess(&model, sample, NULL);
    *weight = kept - step;
    const float below = pair_assess(&model, sample, NULL);
    *weight = kept;
    CHECK(fabsf((above - below) / (2 * step) - slope) <= 0.05F * fabsf(slope) + 3e-5F);
}

static void gradients_are_the_slopes_of_the_loss(void)
{
    static struct pair_model gradient;
    struct random random = { 2 };
    learn_model();
    for (int i = 0; i < 100; i++) {
        struct pair_sample sample = random_sample(&random);
        sample.target = (int16_t)(sample.target + (i % 2 ? 80 : -400));
        const int side = random_below(&random, 2);
        const int unit = random_below(&random, PAIR_WIDTH);
        const int feature = sample.features[side][0];
        check_context("sample %d", i);
        memset(&gradient, 0, sizeof gradient);
        pair_assess(&model, &sample, &gradient);
        CHECK(gradient.head_bias[sample.head] != 0);
        check_slope(&model.first[feature][unit], gradient.first[feature][unit], &sample);
        check_slope(&model.first_bias[unit], gradient.first_bias[unit], &sample);
        check_slope(&model.head[sample.head][side][unit], gradient.head[sample.head][side][unit],
                    &sample);
        check_slope(&model.head_bias[sample.head], gradient.head_bias[sample.head], &sample);
        check_slope(&model.direct[feature], gradient.direct[feature], &sample);
    }
}

static void the_rounded_network_gives_what_was_taught(void)
{
    static union {
        struct pair_network network;
        int16_t weights[PAIR_WEIGHTS];
    } read;
    struct buffer file = { 0 };
    learn_model();
    pair_add_file(&file, &model);
    CHECK_INT(file.size, PAIR_FILE_SIZE);
    const unsigned char *bytes = (const unsigned char *)file.data + sizeof PAIR_MAGIC - 1 + 2;
    for (int i = 0; i < PAIR_WEIGHTS; i++)
        read.weights[i] = (int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
    buffer_release(&file);
    struct random random = { 3 };
    int error = 0;
    for (int i = 0; i < 200; i++) {
        const struct pair_sample sample = random_sample(&random);
        struct pair_sums sums[2];
        for (int side = 0; side < 2; side++) {
            pair_start(&sums[side], &read.network);
            for (int f = 0; f < ACTIVE; f++)
                pair_add(&sums[side], &read.network, sample.features[side][f]);
        }
        error += abs(pair_output(&read.network, &sums[0], &sums[1], sample.head) - sample.target);
    }
    CHECK(error / 200 < 20);
}

const struct test tests[] = {
    TEST(gradients_are_the_slopes_of_the_loss),
    TEST(the_rounded_network_gives_what_was_taught),
    { 0 },
};
