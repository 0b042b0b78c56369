/*
 * Each weight is learnt as the sum of two: one of its own, and one that it shares with its family
 * (the squares of a piece, or all the heads). Only the own part decays, so a rare feature or head
 * falls back on what the others have learnt rather than on nothing.
 */
#include "nn/pair_trainer.h"

#include <math.h>

#include "nn/adam.h"
#include "nn/lanes.h"

enum { FAMILIES = PAIR_FEATURES / PAIR_FAMILY, HEAD_SIZE = 2 * PAIR_WIDTH };

struct shared {
    float first[FAMILIES][PAIR_WIDTH];
    float head[HEAD_SIZE];
    float direct[2 * NN_LANES];
};

/* The optimiser sees each of these as one array. */
union own_weights {
    struct pair_model named;
    float all[sizeof(struct pair_model) / sizeof(float)];
};

union shared_weights {
    struct shared named;
    float all[sizeof(struct shared) / sizeof(float)];
};

enum { VALUES, GRADIENTS, MEANS, SQUARES, ROLES };

struct pair_trainer {
    alignas(64) union own_weights model;
    union own_weights own[ROLES];
    union shared_weights shared[ROLES];
    struct pair_schedule schedule;
    struct random random;
    int steps;
};

enum {
    FIRST_AT = offsetof(struct pair_model, first) / sizeof(float),
    HEAD_AT = offsetof(struct pair_model, head) / sizeof(float),
};

static void add_row(float *sum, const float *a, const float *b, int size)
{
    for (int i = 0; i < size; i += NN_LANES)
        LANES_AT(&sum[i]) = LANES_AT(&a[i]) + LANES_AT(&b[i]);
}

static void assemble(struct pair_trainer *trainer)
{
    const union own_weights *own = &trainer->own[VALUES];
    const struct shared *shared = &trainer->shared[VALUES].named;
    struct pair_model *model = &trainer->model.named;
    for (int feature = 0; feature < PAIR_FEATURES; feature++) {
        add_row(model->first[feature], own->named.first[feature],
                shared->first[feature / PAIR_FAMILY], PAIR_WIDTH);
        model->direct[feature] = own->named.direct[feature] + shared->direct[feature / PAIR_FAMILY];
    }
    const float most = (float)PAIR_MOST_HEAD / PAIR_HEAD_ONE;
    for (int i = 0; i < PAIR_HEADS * HEAD_SIZE; i++) {
        const float sum = own->all[HEAD_AT + i] + shared->head[i % HEAD_SIZE];
        trainer->model.all[HEAD_AT + i] = sum > most ? most : sum < -most ? -most : sum;
    }
    memcpy(model->first_bias, own->named.first_bias, sizeof model->first_bias);
    memcpy(model->head_bias, own->named.head_bias, sizeof model->head_bias);
}

static void share_gradients(struct pair_trainer *trainer)
{
    const union own_weights *own = &trainer->own[GRADIENTS];
    struct shared *shared = &trainer->shared[GRADIENTS].named;
    for (int feature = 0; feature < PAIR_FEATURES; feature++) {
        float *family = shared->first[feature / PAIR_FAMILY];
        add_row(family, family, own->named.first[feature], PAIR_WIDTH);
        shared->direct[feature / PAIR_FAMILY] += own->named.direct[feature];
    }
    for (int head = 0; head < PAIR_HEADS; head++)
        add_row(shared->head, shared->head, &own->all[HEAD_AT + head * HEAD_SIZE], HEAD_SIZE);
}

struct pair_trainer *pair_trainer_new(struct pair_schedule schedule, uint64_t seed)
{
    struct pair_trainer *trainer = aligned_alloc(64, sizeof *trainer);
    if (!trainer)
        return NULL;
    memset(trainer, 0, sizeof *trainer);
    trainer->schedule = schedule;
    trainer->random.state = seed;
    for (int i = 0; i < PAIR_FEATURES * PAIR_WIDTH; i++)
        trainer->own[VALUES].all[FIRST_AT + i] = random_within(&trainer->random, 0.05F);
    for (int i = 0; i < PAIR_WIDTH; i++)
        trainer->own[VALUES].named.first_bias[i] = 0.1F;
    for (int i = 0; i < HEAD_SIZE; i++)
        trainer->shared[VALUES].named.head[i] = random_within(&trainer->random, 0.1F);
    assemble(trainer);
    return trainer;
}

void pair_trainer_free(struct pair_trainer *trainer)
{
    free(trainer);
}

const struct pair_model *pair_trained(const struct pair_trainer *trainer)
{
    return &trainer->model.named;
}

static void take_step(struct pair_trainer *trainer, size_t steps_in_epoch)
{
    enum { WARMING_STEPS = 100 };
    const struct pair_schedule *schedule = &trainer->schedule;
    const float done = (float)trainer->steps++ / (float)(steps_in_epoch * (size_t)schedule->epochs);
    const float warmth = fminf(1, (float)trainer->steps / WARMING_STEPS);
    /* The bound keeps the sum of a full board's weights within 16 bits. */
    struct adam_step step = { schedule->rate * warmth * fmaxf(0, 1 - done), schedule->decay, 1.75F,
                              .number = trainer->steps };
    share_gradients(trainer);
    union own_weights *own = trainer->own;
    adam_update((struct adam_weights){ own[VALUES].all, own[GRADIENTS].all, own[MEANS].all,
                                       own[SQUARES].all, COUNT_OF(own->all) },
                step);
    step.decay = 0;
    union shared_weights *shared = trainer->shared;
    adam_update((struct adam_weights){ shared[VALUES].all, shared[GRADIENTS].all, shared[MEANS].all,
                                       shared[SQUARES].all, COUNT_OF(shared->all) },
                step);
    assemble(trainer);
}

double pair_train_epoch(struct pair_trainer *trainer, struct pair_sample *samples, size_t count)
{
    for (size_t left = count; left > 1; left--) {
        struct pair_sample *chosen = &samples[random_next(&trainer->random) % left];
        const struct pair_sample last = samples[left - 1];
        samples[left - 1] = *chosen;
        *chosen = last;
    }
    const size_t batch = (size_t)trainer->schedule.batch;
    double loss = 0;
    for (size_t i = 0; i < count; i++) {
        loss += pair_assess(&trainer->model.named, &samples[i], &trainer->own[GRADIENTS].named);
        if ((i + 1) % batch == 0 || i + 1 == count)
            take_step(trainer, (count + batch - 1) / batch);
    }
    return loss / (double)count;
}
