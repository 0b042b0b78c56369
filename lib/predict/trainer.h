/*
 * Teaching the model, by Adam over shuffled batches.
 * The result depends on neither jobs nor CPU path.
 */
#ifndef TABIYA_PREDICT_TRAINER_H
#define TABIYA_PREDICT_TRAINER_H

#include "predict/lessons.h"
#include "predict/score.h"

struct predict_schedule {
    int epochs;
    uint64_t seed;
    const struct predict_model *start; /* to be fine-tuned; NULL to learn from nothing */
};

/* What a checkpoint holds, beside the weights and the optimiser's memory. */
struct predict_standing {
    int64_t step;
    int64_t best_step; /* whose weights did best on the games that are held out */
    int64_t best_loss; /* the sum, as struct predict_score has it */
};

enum { TRAINER_VALUES, TRAINER_MEANS, TRAINER_SQUARES, TRAINER_BEST, TRAINER_KEPT };

struct predict_trainer {
    const struct lessons *lessons;
    struct predict_schedule schedule;
    int jobs;
    int batch;
    int64_t steps_in_epoch;
    struct predict_standing standing;
    struct predict_model *kept[TRAINER_KEPT];

    struct predict_model *gradients;
    const struct predict_record **order;
    int64_t ordered_epoch;
    struct trainer_worker *workers; /* one for each job */
    struct buffer *tapes;           /* for each share of a batch, one for each table */
};

/* The lessons must have some of either kind. Release the trainer whether this works or not. */
MUST_USE enum status predict_trainer_init(struct predict_trainer *trainer,
                                          const struct lessons *lessons,
                                          struct predict_schedule schedule, int jobs,
                                          struct error *err);
void predict_trainer_release(struct predict_trainer *trainer);

static inline int64_t predict_trainer_steps(const struct predict_trainer *trainer)
{
    return trainer->steps_in_epoch * trainer->schedule.epochs;
}

/* Learns from one batch. */
MUST_USE enum status predict_trainer_step(struct predict_trainer *trainer, struct error *err);

/* At the start, at the end of each epoch, and several times in a long one. */
bool predict_trainer_is_due(const struct predict_trainer *trainer);

/* Scores the games that are held out, and keeps the weights if they are the best so far. */
MUST_USE enum status predict_trainer_validate(struct predict_trainer *trainer,
                                              struct predict_score *score, struct error *err);

/* Whether two whole epochs have brought nothing. */
bool predict_trainer_is_stale(const struct predict_trainer *trainer);

#endif
