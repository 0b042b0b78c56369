#include <math.h>

#include "base/hash.h"
#include "nn/pair_model.h"

static void add_little_endian(struct buffer *out, uint64_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add_char(out, (char)(value >> 8 * i));
}

static void add_rounded(struct buffer *out, const float *weights, int count, int one, int most)
{
    for (int i = 0; i < count; i++) {
        const float held = fmaxf((float)-most, fminf((float)most, weights[i] * (float)one));
        add_little_endian(out, (uint64_t)lrintf(held), 2);
    }
}

void pair_add_file(struct buffer *out, const struct pair_model *model)
{
    const size_t start = out->size;
    buffer_add(out, PAIR_MAGIC);
    add_little_endian(out, PAIR_VERSION, 2);
    for (int feature = 0; feature < PAIR_FEATURES; feature++)
        add_rounded(out, model->first[feature], PAIR_WIDTH, PAIR_SUM_ONE, INT16_MAX);
    add_rounded(out, model->first_bias, PAIR_WIDTH, PAIR_SUM_ONE, INT16_MAX);
    for (int head = 0; head < PAIR_HEADS; head++)
        for (int side = 0; side < 2; side++)
            add_rounded(out, model->head[head][side], PAIR_WIDTH, PAIR_HEAD_ONE, PAIR_MOST_HEAD);
    add_rounded(out, model->head_bias, PAIR_HEADS, PAIR_CENTIPAWNS, INT16_MAX);
    add_rounded(out, model->direct, PAIR_FEATURES, PAIR_CENTIPAWNS, INT16_MAX);
    add_little_endian(out, hash_add_text(0, text_after(buffer_text(out), start)), 8);
}
