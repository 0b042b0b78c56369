/* Learnt weights and what makes them: a network, a model of human moves, lessons, a checkpoint. */
#include "base/hash.h"
#include "files.h"
#include "io/crc.h"
#include "nn/pair_model.h"
#include "nn/pair_sums.h"
#include "predict/checkpoint.h"
#include "predict/predictor.h"

#define LESSONS "tests/cases/stored/trained.model.lessons"

/* A copy of the file, which is read once, with the changes. */
static struct buffer *patched(struct buffer *sound, const char *path, struct text changes)
{
    struct buffer *file = fuzz_buffer();
    if (sound->size == 0)
        fuzz_read_file(sound, path);
    buffer_add_text(file, buffer_text(sound));
    fuzz_patch(file, changes);
    return file;
}

/* The last four bytes become the CRC-32 of those before them, from `start` on. */
static const char *write_mended(struct buffer *file, size_t start)
{
    char *sum = file->data + file->size - 4;
    bytes_put_fixed(sum, crc_add(0, text_between(file->data + start, sum)), 4);
    return fuzz_write_file("weights", buffer_text(file));
}

static void try_network(struct text changes)
{
    static struct buffer sound;
    static struct pair_network network;
    struct buffer *file = patched(&sound, "lib/checkers/network.bin", changes);
    char *sum = file->data + file->size - 8;
    bytes_put_fixed(sum, hash_add_text(0, text_between(file->data, sum)), 8);
    if (!pair_read_file(&network, buffer_text(file)))
        return;
    struct pair_sums sums;
    pair_sum(&sums, &network, (const uint16_t[]){ 0, 1, 2, 3, PAIR_FEATURES - 1 }, 5);
    for (int head = 0; head < PAIR_HEADS; head++)
        pair_output(&network, &sums, &sums, head);
}

static void require_chances(const float *chances, int count)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += chances[i];
    REQUIRE(total > 0.99F && total < 1.01F);
}

static void try_model(struct text changes)
{
    static struct buffer sound;
    const char *path = write_mended(patched(&sound, "lib/predict/model.bin", changes), 0);
    struct predict_model *model;
    struct error err;
    if (!fuzz_accepted(predict_model_load(&model, path, &err), &err))
        return;
    struct predictor *predictor = predictor_new(model, 1);
    struct predict_past past = { 0 };
    REQUIRE(predictor);
    chess_start(&past.pos);
    const struct prediction prediction = predictor_run(predictor, &past, PREDICT_USUAL_RATING);
    require_chances(prediction.chances, prediction.count);
    require_chances(prediction.outcomes, PREDICT_OUTCOMES);
    free(predictor);
    free(model);
}

static void learn_from(const struct predict_record *record)
{
    static struct predict_model *model;
    static struct predict_pass pass;
    struct buffer tapes[PREDICT_TABLE_COUNT] = { 0 };
    struct error err;
    if (!model)
        REQUIRE_OK(predict_model_load(&model, NULL, &err), err);
    const struct predict_sample sample = predict_record_sample(record);
    predict_forward(&model->named, sample, &pass);
    require_chances(pass.chances, record->board.move_count);
    predict_backward(&model->named, sample, &pass,
                     (struct predict_lesson){ record->played, record->outcome, .faint = 1 }, tapes);
    for (int i = 0; i < PREDICT_TABLE_COUNT; i++)
        buffer_release(&tapes[i]);
}

static void try_lessons(struct text changes)
{
    enum { LESSONS_AT = 12 };
    static struct buffer sound;
    const char *path = write_mended(patched(&sound, LESSONS, changes), LESSONS_AT);
    struct lessons lessons = { 0 };
    struct error err;
    if (fuzz_accepted(lessons_open(&lessons, path, &err), &err))
        for (size_t i = 0; i < lessons.taught_count + lessons.held_out_count; i++)
            learn_from(lessons.taught[i]);
    lessons_close(&lessons);
}

static void try_checkpoint(struct text changes)
{
    enum { STATE_AT = 24 };
    static struct buffer sound;
    static struct lessons lessons;
    static struct predict_trainer trainer;
    const char *path = fuzz_write_file("checkpoint", text_of(""));
    struct error err;
    if (!lessons.map) {
        const struct predict_schedule schedule = { .epochs = 2 };
        REQUIRE_OK(lessons_open(&lessons, LESSONS, &err), err);
        REQUIRE_OK(predict_trainer_init(&trainer, &lessons, schedule, 1, &err), err);
        REQUIRE_OK(checkpoint_save(&trainer, path, &err), err);
    }
    path = write_mended(patched(&sound, path, changes), STATE_AT);
    if (!fuzz_accepted(checkpoint_load(&trainer, path, &err), &err))
        return;
    REQUIRE(trainer.standing.step <= predict_trainer_steps(&trainer));
    predict_trainer_is_due(&trainer);
    predict_trainer_is_stale(&trainer);
}

void fuzz(struct text input)
{
    static void (*const kinds[])(struct text) = { try_lessons, try_network, try_model,
                                                  try_checkpoint };
    const unsigned dial = fuzz_take_dial(&input);
    kinds[dial < COUNT_OF(kinds) ? dial : 0](input);
}
