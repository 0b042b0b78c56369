/* Teaching a pair network, by Adam over shuffled batches. A seed fixes the result. */
#ifndef TABIYA_NN_PAIR_TRAINER_H
#define TABIYA_NN_PAIR_TRAINER_H

#include "base/random.h"
#include "nn/pair_model.h"

/* Features come in families of this size, such as one piece on each square. */
enum { PAIR_FAMILY = 64 };

struct pair_schedule {
    int epochs;
    int batch;
    float rate; /* at its peak; it then falls in a straight line to nothing */
    float decay;
};

struct pair_trainer;

/* NULL when memory runs out. */
struct pair_trainer *pair_trainer_new(struct pair_schedule schedule, uint64_t seed);
void pair_trainer_free(struct pair_trainer *trainer);

/* Learns from every sample once, and returns their mean loss. It reorders them. */
double pair_train_epoch(struct pair_trainer *trainer, struct pair_sample *samples, size_t count);

/* The model as it stands; it changes with the next epoch. */
const struct pair_model *pair_trained(const struct pair_trainer *trainer);

#endif
