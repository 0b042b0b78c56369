#include "predict/checkpoint.h"

#include <errno.h>
#include <stdio.h>

#include "base/bytes.h"
#include "io/crc.h"
#include "io/output.h"

#define MAGIC "TABIYAHC"
enum { VERSION = 1, VERSION_AT = 8, START_SIZE = 24 };

static uint32_t check_of_weights(uint32_t check, const struct predict_model *model)
{
    return crc_add(check, (struct text){ (const char *)model->all, sizeof model->all });
}

static uint32_t check_of(const struct predict_trainer *trainer)
{
    uint32_t check =
        crc_add(0, (struct text){ (const char *)&trainer->standing, sizeof trainer->standing });
    for (int i = 0; i < TRAINER_KEPT; i++)
        check = check_of_weights(check, trainer->kept[i]);
    return check;
}

static void add_start(struct buffer *out, const struct predict_trainer *trainer)
{
    const struct predict_schedule *schedule = &trainer->schedule;
    uint64_t stamp =
        hash_add(hash_add(trainer->lessons->check, (uint64_t)schedule->epochs), schedule->seed);
    if (schedule->start)
        stamp = hash_add(stamp, check_of_weights(0, schedule->start));
    buffer_add(out, MAGIC);
    bytes_add_fixed(out, VERSION, 8);
    bytes_add_fixed(out, stamp, 8);
}

enum status checkpoint_save(const struct predict_trainer *trainer, const char *path,
                            struct error *err)
{
    struct buffer file = { 0 };
    add_start(&file, trainer);
    buffer_add_bytes(&file, &trainer->standing, sizeof trainer->standing);
    for (int i = 0; i < TRAINER_KEPT; i++)
        buffer_add_bytes(&file, trainer->kept[i]->all, sizeof trainer->kept[i]->all);
    bytes_add_fixed(&file, check_of(trainer), 4);
    const enum status status =
        file.failed ? error_no_memory(err) : output_write_file(path, buffer_text(&file), err);
    buffer_release(&file);
    return status;
}

static bool read_state(struct predict_trainer *trainer, FILE *file)
{
    char check[5];
    bool whole = fread(&trainer->standing, sizeof trainer->standing, 1, file) == 1;
    for (int i = 0; i < TRAINER_KEPT; i++)
        whole = whole && fread(trainer->kept[i]->all, sizeof trainer->kept[i]->all, 1, file) == 1;
    const struct predict_standing *standing = &trainer->standing;
    return whole && fread(check, 1, sizeof check, file) == 4 &&
           bytes_fixed_at(check, 4) == check_of(trainer) && standing->best_step >= 0 &&
           standing->best_step <= standing->step &&
           standing->step <= predict_trainer_steps(trainer);
}

enum status checkpoint_load(struct predict_trainer *trainer, const char *path, struct error *err)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT ? error_set(err, STATUS_END, "there is no %s", path)
                               : error_from_errno(err, path);
    char bytes[START_SIZE];
    struct buffer expected = { 0 };
    add_start(&expected, trainer);
    const struct text start = { bytes, fread(bytes, 1, sizeof bytes, file) };
    enum status status = STATUS_OK;
    const bool ours = start.size == START_SIZE && text_starts(start, MAGIC);
    if (ours && bytes_fixed_at(bytes + VERSION_AT, 8) != VERSION)
        status =
            error_set(err, STATUS_INVALID, "%s was written by another version of Tabiya", path);
    else if (ours && !text_equals(start, buffer_text(&expected)))
        status = error_set(err, STATUS_INVALID,
                           "%s is of a training with other epochs, seed or model", path);
    else if (!ours || !read_state(trainer, file))
        status = error_set(err, STATUS_INVALID, "%s is damaged", path);
    buffer_release(&expected);
    fclose(file);
    return status;
}
