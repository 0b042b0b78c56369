#include "predict/model.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "io/crc.h"

#define MAGIC "TABIYAHM"
enum {
    VERSION = 1,
    VERSION_AT = 8,
    RATINGS_AT = 12,
    COUNT_AT = 20,
    WEIGHTS_AT = 24,
    FILE_SIZE = WEIGHTS_AT + 2 * PREDICT_WEIGHTS + 4,
};

_Static_assert(FILE_SIZE <= 4000000, "the model is to stay small");

/* Made from model.bin when the library is built. */
extern const unsigned char predict_builtin_model[];
extern const size_t predict_builtin_model_size;

struct predict_table_shape predict_table_shape(enum predict_table table)
{
#define SHAPE(name, rows, width) \
    { offsetof(struct predict_weights, name) / sizeof(float), rows, width },
    static const struct predict_table_shape shapes[] = { PREDICT_TABLES(SHAPE) };
    return shapes[table];
}

struct predict_model *predict_model_new(void)
{
    struct predict_model *model = aligned_alloc(64, sizeof *model);
    return model ? memset(model, 0, sizeof *model) : NULL;
}

void predict_model_add_file(struct buffer *out, const struct predict_model *model)
{
    const size_t start = out->size;
    buffer_add(out, MAGIC);
    bytes_add_fixed(out, VERSION, 4);
    bytes_add_fixed(out, (uint64_t)model->least_rating, 4);
    bytes_add_fixed(out, (uint64_t)model->most_rating, 4);
    bytes_add_fixed(out, PREDICT_WEIGHTS, 4);
    for (size_t i = 0; i < PREDICT_WEIGHTS; i++) {
        uint32_t bits;
        memcpy(&bits, &model->all[i], sizeof bits);
        bytes_add_fixed(out, (bits + 0x8000) >> 16, 2);
    }
    bytes_add_fixed(out, crc_add(0, text_after(buffer_text(out), start)), 4);
}

static enum status check_file(struct text file, struct error *err)
{
    if (!text_starts(file, MAGIC))
        return error_set(err, STATUS_INVALID, "this is no model of `analyze predict`");
    if (file.size >= WEIGHTS_AT && bytes_fixed_at(file.data + VERSION_AT, 4) != VERSION)
        return error_set(err, STATUS_INVALID,
                         "the model is of version %u, and this program reads version %d",
                         (unsigned)bytes_fixed_at(file.data + VERSION_AT, 4), VERSION);
    if (file.size >= WEIGHTS_AT && bytes_fixed_at(file.data + COUNT_AT, 4) != PREDICT_WEIGHTS)
        return error_set(err, STATUS_INVALID, "the model does not match: it has %u weights, not %d",
                         (unsigned)bytes_fixed_at(file.data + COUNT_AT, 4), PREDICT_WEIGHTS);
    if (file.size != FILE_SIZE)
        return error_set(err, STATUS_INVALID, "the model is damaged: it is %s",
                         file.size < FILE_SIZE ? "cut short" : "too long");
    if (bytes_fixed_at(file.data + FILE_SIZE - 4, 4) !=
        crc_add(0, (struct text){ file.data, FILE_SIZE - 4 }))
        return error_set(err, STATUS_INVALID, "the model is damaged: it fails its checksum");
    return STATUS_OK;
}

/* Within this bound no sum can overflow, whatever the file holds. */
static enum status unpack(struct predict_model *model, struct text file, struct error *err)
{
    const float bound = 64;
    if (check_file(file, err) != STATUS_OK)
        return err->code;
    const uint64_t least = bytes_fixed_at(file.data + RATINGS_AT, 4);
    const uint64_t most = bytes_fixed_at(file.data + RATINGS_AT + 4, 4);
    bool sound = least <= most && most <= PREDICT_MOST_RATING;
    for (size_t i = 0; i < PREDICT_WEIGHTS; i++) {
        const uint32_t bits = (uint32_t)bytes_fixed_at(file.data + WEIGHTS_AT + 2 * i, 2) << 16;
        memcpy(&model->all[i], &bits, sizeof bits);
        sound &= fabsf(model->all[i]) <= bound;
    }
    if (!sound)
        return error_set(err, STATUS_INVALID, "the model is damaged: its numbers are out of range");
    model->least_rating = (int)least;
    model->most_rating = (int)most;
    return STATUS_OK;
}

static enum status read_file(struct predict_model *model, const char *path, struct error *err)
{
    char *bytes = calloc(FILE_SIZE + 1, 1);
    if (!bytes)
        return error_no_memory(err);
    FILE *file = fopen(path, "rb");
    const struct text text = { bytes, file ? fread(bytes, 1, FILE_SIZE + 1, file) : 0 };
    enum status status = !file || ferror(file) ? error_from_errno(err, path) : STATUS_OK;
    if (status == STATUS_OK && unpack(model, text, err) != STATUS_OK)
        status = error_in_file(err, path);
    if (file)
        fclose(file);
    free(bytes);
    return status;
}

enum status predict_model_load(struct predict_model **model, const char *path, struct error *err)
{
    const struct text builtin = { (const char *)predict_builtin_model, predict_builtin_model_size };
    const bool own = path && strcmp(path, "builtin") != 0;
    *model = aligned_alloc(64, sizeof **model);
    const enum status status = !*model ? error_no_memory(err)
                               : own   ? read_file(*model, path, err)
                                       : unpack(*model, builtin, err);
    if (status != STATUS_OK) {
        free(*model);
        *model = NULL;
    }
    return status;
}
