#include "cli/lesson.h"

#include "base/array.h"
#include "cli/report.h"
#include "nn/pair_trainer.h"

enum { OPTION_EPOCHS, OPTION_DECAY, OPTION_RATE, OPTION_SEED };
const struct cli_option cli_lesson_options[] = {
    [OPTION_EPOCHS] = { .name = "epochs",
                        .arg = "N",
                        .min = 1,
                        .max = 10000,
                        .help = "go through the positions N times (default: 60)" },
    [OPTION_DECAY] = { .name = "decay",
                       .arg = "N",
                       .min = 0,
                       .max = 10000,
                       .help = "weight decay, in thousandths (default: 750)" },
    [OPTION_RATE] = { .name = "rate",
                      .arg = "N",
                      .min = 1,
                      .max = 100000,
                      .help = "the highest learning rate, in millionths (default: 3000)" },
    [OPTION_SEED] = { .name = "seed",
                      .arg = "N",
                      .min = 0,
                      .max = INT64_MAX,
                      .help = "for the first weights and the order (default: 1)" },
    { 0 },
};

enum { SEEN_BITS = 29, BATCH = 4096, HELD_OUT_ONE_IN = 100 };

struct lesson {
    const struct cli_args *args;
    const struct cli_lesson *plan;
    struct pair_sample *samples;
    size_t count;
    size_t capacity;
    uint8_t *seen; /* a bit for each key, so that openings are not learnt thousands of times */
};

static enum status keep_samples(struct sink *sink, const struct cli_result *result, void *context,
                                struct error *err)
{
    (void)sink;
    struct lesson *lesson = context;
    struct keyed_sample keyed;
    for (size_t at = 0; at < result->aside.size; at += sizeof keyed) {
        memcpy(&keyed, result->aside.data + at, sizeof keyed);
        const uint64_t bit = keyed.key >> (64 - SEEN_BITS);
        if (lesson->seen[bit / 8] >> bit % 8 & 1)
            continue;
        lesson->seen[bit / 8] |= (uint8_t)(1 << bit % 8);
        struct pair_sample *samples =
            array_reserve(lesson->samples, &lesson->capacity, lesson->count + 1, sizeof *samples);
        if (!samples)
            return error_no_memory(err);
        lesson->samples = samples;
        samples[lesson->count++] = keyed.sample;
    }
    return STATUS_OK;
}

static double mean_loss(const struct pair_model *model, const struct pair_sample *samples,
                        size_t count)
{
    double loss = 0;
    for (size_t i = 0; i < count; i++)
        loss += pair_assess(model, &samples[i], NULL);
    return loss / (double)count;
}

/* The rows of features that a game never uses are cleared, so that they compress to nothing. */
static void add_weights(struct buffer *out, const struct pair_model *trained,
                        const struct cli_lesson *plan)
{
    static struct pair_model model;
    model = *trained;
    for (int feature = 0; feature < PAIR_FEATURES; feature++)
        if (plan->uses_feature && !plan->uses_feature(feature))
            memset(model.first[feature], 0, sizeof model.first[feature]);
    pair_add_file(out, &model);
}

/* The last games are held out whole, since positions of one game tell on each other. */
static enum status train(struct sink *sink, const struct cli_totals *totals, void *context,
                         struct error *err)
{
    (void)totals;
    const struct lesson *lesson = context;
    const struct cli_args *args = lesson->args;
    const size_t held_out = lesson->count / HELD_OUT_ONE_IN + 1;
    if (lesson->count <= held_out)
        return error_set(err, STATUS_INVALID, "the input has too few positions with a value");
    const size_t taught = lesson->count - held_out;
    const struct pair_schedule schedule = {
        .epochs = (int)cli_number(args, &cli_lesson_options[OPTION_EPOCHS], 60),
        .batch = BATCH,
        .rate = (float)cli_number(args, &cli_lesson_options[OPTION_RATE], 3000) / 1e6F,
        .decay = (float)cli_number(args, &cli_lesson_options[OPTION_DECAY], 750) / 1e3F,
    };
    struct pair_trainer *trainer =
        pair_trainer_new(schedule, (uint64_t)cli_number(args, &cli_lesson_options[OPTION_SEED], 1));
    if (!trainer)
        return error_no_memory(err);
    cli_note(args, "%zu positions to learn, %zu held out", taught, held_out);
    for (int epoch = 1; epoch <= schedule.epochs; epoch++) {
        const double loss = pair_train_epoch(trainer, lesson->samples, taught);
        cli_note(args, "epoch %d: loss %.6f, held out %.6f", epoch, loss,
                 mean_loss(pair_trained(trainer), lesson->samples + taught, held_out));
    }
    struct buffer file = { 0 };
    add_weights(&file, pair_trained(trainer), lesson->plan);
    pair_trainer_free(trainer);
    return sink_write_and_release(sink, &file, err);
}

enum cli_exit cli_teach(const struct cli_args *args, const struct cli_lesson *plan)
{
    if (!cli_has(args, &cli_output_options[OPTION_OUTPUT]))
        return cli_usage(args, "name the file for the weights with -o");
    struct lesson lesson = { .args = args, .plan = plan, .seen = calloc(1, (1 << SEEN_BITS) / 8) };
    const struct cli_job job = {
        .context = &lesson,
        .usual_format = plan->usual_format,
        .handle = plan->sample,
        .collect = keep_samples,
        .finish = train,
    };
    const enum cli_exit status =
        lesson.seen ? cli_run(args, &job) : cli_fail(args, "out of memory");
    free(lesson.seen);
    free(lesson.samples);
    return status;
}
