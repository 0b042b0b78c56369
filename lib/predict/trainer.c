#include "predict/trainer.h"

#include <math.h>
#include <stdlib.h>

#include "base/spread.h"
#include "nn/adam.h"
#include "nn/tape.h"
#include "predict/picks.h"

enum { LARGEST_BATCH = 1024, SMALLEST_BATCH = 32, SHARE = 32, LESSONS_BETWEEN_CHECKS = 1 << 20 };

static const float RATE = 0.003F, TUNING_RATE = 0.0003F, DECAY = 0.08F, DENSE_SHARE = 0.25F;
/* Without it, a unit that wakes after a long sleep makes leaps. */
static const float FAINT_GRADIENT = 0.002F;
static const float FAINT = 0.05F; /* see struct predict_lesson */

struct trainer_worker {
    struct predict_pass pass;
    struct predict_score score;
};

static void randomise(float *weights, size_t count, float bound, struct random *random)
{
    for (size_t i = 0; i < count; i++)
        weights[i] = random_within(random, bound);
}

/* The rating's rows start alike, and the logit's view starts the same for every board. */
static void start_afresh(struct predict_weights *weights, uint64_t seed)
{
    struct random random = { seed };
    float *logit_bias = weights->view + (size_t)BOARD_WIDTH * VIEW_WIDTH + VIEW_FOR_LOGIT;
    const size_t knots = (size_t)RATING_KNOTS * BOARD_WIDTH;
    randomise(weights->board + knots, COUNT_OF(weights->board) - knots, 0.06F, &random);
    randomise(weights->refine, COUNT_OF(weights->refine), 0.04F, &random);
    for (size_t row = 0; row < BOARD_WIDTH; row++)
        randomise(weights->view + row * VIEW_WIDTH, VIEW_FOR_LOGIT, 0.04F, &random);
    randomise(logit_bias, DEEP_WIDTH, 0.4F, &random);
    randomise(weights->move, COUNT_OF(weights->move), 0.08F, &random);
    randomise(weights->deep, COUNT_OF(weights->deep), 0.2F, &random);
    randomise(weights->result, COUNT_OF(weights->result), 0.1F, &random);
    randomise(weights->outcome, COUNT_OF(weights->outcome), 0.1F, &random);
}

static void set_start(struct predict_trainer *trainer)
{
    const struct predict_model *start = trainer->schedule.start;
    struct predict_model *model = trainer->kept[TRAINER_VALUES];
    if (start)
        *model = *start;
    else
        start_afresh(&model->named, trainer->schedule.seed);
    const int least = trainer->lessons->least_rating / 100 * 100;
    const int most = trainer->lessons->most_rating;
    if (!start || least < model->least_rating)
        model->least_rating = least;
    if (most > model->most_rating)
        model->most_rating = most;
    *trainer->kept[TRAINER_BEST] = *model;
}

static size_t tape_count(const struct predict_trainer *trainer)
{
    return (size_t)(trainer->batch / SHARE) * PREDICT_TABLE_COUNT;
}

enum status predict_trainer_init(struct predict_trainer *trainer, const struct lessons *lessons,
                                 struct predict_schedule schedule, int jobs, struct error *err)
{
    enum { ENOUGH_STEPS = 500 };
    *trainer = (struct predict_trainer){
        lessons, schedule, jobs, LARGEST_BATCH, .standing.best_loss = INT64_MAX, .ordered_epoch = -1
    };
    while (trainer->batch > SMALLEST_BATCH &&
           lessons->taught_count / (size_t)trainer->batch < ENOUGH_STEPS)
        trainer->batch /= 2;
    trainer->steps_in_epoch =
        ((int64_t)lessons->taught_count + trainer->batch - 1) / trainer->batch;
    trainer->gradients = predict_model_new();
    trainer->order = calloc(lessons->taught_count, sizeof(const struct predict_record *));
    trainer->workers = aligned_alloc(64, (size_t)jobs * sizeof *trainer->workers);
    trainer->tapes = calloc(tape_count(trainer), sizeof *trainer->tapes);
    bool made = trainer->gradients && trainer->order && trainer->workers && trainer->tapes;
    for (int i = 0; i < TRAINER_KEPT; i++)
        made &= (trainer->kept[i] = predict_model_new()) != NULL;
    if (!made)
        return error_no_memory(err);
    set_start(trainer);
    return STATUS_OK;
}

void predict_trainer_release(struct predict_trainer *trainer)
{
    for (size_t i = 0; trainer->tapes && i < tape_count(trainer); i++)
        buffer_release(&trainer->tapes[i]);
    for (int i = 0; i < TRAINER_KEPT; i++)
        free(trainer->kept[i]);
    free(trainer->gradients);
    free(trainer->order);
    free(trainer->workers);
    free(trainer->tapes);
    *trainer = (struct predict_trainer){ 0 };
}

/* From the seed and the epoch alone, so that a run can go on from any step. */
static void shuffle(struct predict_trainer *trainer, int64_t epoch)
{
    struct random random = { hash_add(trainer->schedule.seed, (uint64_t)epoch) };
    for (size_t i = 0; i < trainer->lessons->taught_count; i++) {
        const size_t other = random_next(&random) % (i + 1);
        trainer->order[i] = trainer->order[other];
        trainer->order[other] = trainer->lessons->taught[i];
    }
    trainer->ordered_epoch = epoch;
}

static void prefetch(const struct predict_record *record)
{
    enum { USUAL_SIZE = 1280 };
    for (int at = 0; at < USUAL_SIZE; at += 64)
        __builtin_prefetch((const char *)record + at);
}

static void learn_share(void *context, size_t first, size_t end, int worker)
{
    struct predict_trainer *trainer = context;
    const struct predict_weights *weights = &trainer->kept[TRAINER_VALUES]->named;
    const int64_t step = trainer->standing.step;
    const struct predict_record **batch =
        trainer->order + step % trainer->steps_in_epoch * trainer->batch;
    struct predict_pass *pass = &trainer->workers[worker].pass;
    for (size_t i = first; i < end; i++) {
        const struct predict_sample sample = predict_record_sample(batch[i]);
        const struct predict_lesson lesson = {
            batch[i]->played, batch[i]->outcome, FAINT, { hash_add((uint64_t)step, i) }
        };
        prefetch(batch[i + 1 < end ? i + 1 : i]);
        predict_forward(weights, sample, pass);
        predict_backward(weights, sample, pass, lesson,
                         trainer->tapes + first / SHARE * PREDICT_TABLE_COUNT);
    }
}

/* It warms up, and then falls in a straight line to nothing. */
static struct adam_step step_of(const struct predict_trainer *trainer, enum predict_table table)
{
    enum { WARMING_STEPS = 100 };
    const float done = (float)trainer->standing.step / (float)predict_trainer_steps(trainer);
    const float warmth = fminf(1, (float)(trainer->standing.step + 1) / WARMING_STEPS);
    const float peak = (trainer->schedule.start ? TUNING_RATE : RATE) *
                       sqrtf((float)trainer->batch / LARGEST_BATCH);
    /* Many rows of these are picked at once, so their steps add up. */
    const bool dense = table == TABLE_refine || table == TABLE_view || table == TABLE_deep;
    return (struct adam_step){ peak * warmth * (1 - done) * (dense ? DENSE_SHARE : 1), DECAY, 16,
                               (int)trainer->standing.step + 1, FAINT_GRADIENT };
}

static size_t parts_of(const struct predict_trainer *trainer)
{
    return (size_t)(trainer->jobs + 1) / 2;
}

/* An item is a part of a table's rows. */
static void update_part(void *context, size_t first, size_t end, int worker)
{
    (void)end, (void)worker;
    struct predict_trainer *trainer = context;
    const size_t parts = parts_of(trainer), part = first % parts;
    const enum predict_table table = (enum predict_table)(first / parts);
    const struct predict_table_shape shape = predict_table_shape(table);
    const struct nn_tape_target target = { trainer->gradients->all + shape.first, shape.width,
                                           (int)((size_t)shape.rows * part / parts),
                                           (int)((size_t)shape.rows * (part + 1) / parts) };
    for (size_t i = table; i < tape_count(trainer); i += PREDICT_TABLE_COUNT)
        nn_tape_add_up(&trainer->tapes[i], target);
    const size_t at = shape.first + (size_t)target.first * (size_t)shape.width;
    adam_update((struct adam_weights){ trainer->kept[TRAINER_VALUES]->all + at,
                                       trainer->gradients->all + at,
                                       trainer->kept[TRAINER_MEANS]->all + at,
                                       trainer->kept[TRAINER_SQUARES]->all + at,
                                       (size_t)(target.end - target.first) * (size_t)shape.width },
                step_of(trainer, table));
}

enum status predict_trainer_step(struct predict_trainer *trainer, struct error *err)
{
    const int64_t step = trainer->standing.step;
    const size_t left =
        trainer->lessons->taught_count - (size_t)(step % trainer->steps_in_epoch * trainer->batch);
    if (trainer->ordered_epoch != step / trainer->steps_in_epoch)
        shuffle(trainer, step / trainer->steps_in_epoch);
    for (size_t i = 0; i < tape_count(trainer); i++)
        buffer_clear(&trainer->tapes[i]);
    if (spread_work(learn_share, trainer,
                    left < (size_t)trainer->batch ? left : (size_t)trainer->batch, SHARE,
                    trainer->jobs, err) != STATUS_OK)
        return err->code;
    for (size_t i = 0; i < tape_count(trainer); i++)
        if (trainer->tapes[i].failed)
            return error_no_memory(err);
    if (spread_work(update_part, trainer, PREDICT_TABLE_COUNT * parts_of(trainer), 1, trainer->jobs,
                    err) != STATUS_OK)
        return err->code;
    trainer->standing.step++;
    return STATUS_OK;
}

bool predict_trainer_is_due(const struct predict_trainer *trainer)
{
    const int64_t in_epoch = trainer->standing.step % trainer->steps_in_epoch;
    const int64_t between = LESSONS_BETWEEN_CHECKS / trainer->batch;
    return in_epoch == 0 ||
           (in_epoch % between == 0 && trainer->steps_in_epoch - in_epoch > between / 2);
}

static void score_share(void *context, size_t first, size_t end, int worker)
{
    struct predict_trainer *trainer = context;
    struct trainer_worker *own = &trainer->workers[worker];
    for (size_t i = first; i < end; i++) {
        const struct predict_record *record = trainer->lessons->held_out[i];
        predict_forward(&trainer->kept[TRAINER_VALUES]->named, predict_record_sample(record),
                        &own->pass);
        predict_score_add(&own->score, own->pass.chances, record->board.move_count, record->played);
    }
}

enum status predict_trainer_validate(struct predict_trainer *trainer, struct predict_score *score,
                                     struct error *err)
{
    *score = (struct predict_score){ 0 };
    for (int i = 0; i < trainer->jobs; i++)
        trainer->workers[i].score = *score;
    if (spread_work(score_share, trainer, trainer->lessons->held_out_count, LARGEST_BATCH,
                    trainer->jobs, err) != STATUS_OK)
        return err->code;
    for (int i = 0; i < trainer->jobs; i++)
        predict_score_merge(score, &trainer->workers[i].score);
    if (score->loss < trainer->standing.best_loss) {
        trainer->standing.best_loss = score->loss;
        trainer->standing.best_step = trainer->standing.step;
        *trainer->kept[TRAINER_BEST] = *trainer->kept[TRAINER_VALUES];
    }
    return STATUS_OK;
}

bool predict_trainer_is_stale(const struct predict_trainer *trainer)
{
    return trainer->standing.step - trainer->standing.best_step >= 2 * trainer->steps_in_epoch;
}
