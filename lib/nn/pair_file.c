#include <math.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "nn/pair_model.h"

static void add_rounded(struct buffer *out, const float *weights, int count, int one, int most)
{
    for (int i = 0; i < count; i++) {
        const float held = fmaxf((float)-most, fminf((float)most, weights[i] * (float)one));
        bytes_add_fixed(out, (uint64_t)lrintf(held), 2);
    }
}

void pair_add_file(struct buffer *out, const struct pair_model *model)
{
    const size_t start = out->size;
    buffer_add(out, PAIR_MAGIC);
    bytes_add_fixed(out, PAIR_VERSION, 2);
    for (int feature = 0; feature < PAIR_FEATURES; feature++)
        add_rounded(out, model->first[feature], PAIR_WIDTH, PAIR_SUM_ONE, INT16_MAX);
    add_rounded(out, model->first_bias, PAIR_WIDTH, PAIR_SUM_ONE, INT16_MAX);
    for (int head = 0; head < PAIR_HEADS; head++)
        for (int side = 0; side < 2; side++)
            add_rounded(out, model->head[head][side], PAIR_WIDTH, PAIR_HEAD_ONE, PAIR_MOST_HEAD);
    add_rounded(out, model->head_bias, PAIR_HEADS, PAIR_CENTIPAWNS, INT16_MAX);
    add_rounded(out, model->direct, PAIR_FEATURES, PAIR_CENTIPAWNS, INT16_MAX);
    bytes_add_fixed(out, hash_add_text(0, text_after(buffer_text(out), start)), 8);
}

bool pair_read_file(struct pair_network *network, struct text file)
{
    _Static_assert(offsetof(struct pair_network, direct) + sizeof network->direct ==
                       PAIR_WEIGHTS * sizeof(int16_t),
                   "the weights lie side by side");
    struct text rest = file;
    if (file.size != PAIR_FILE_SIZE || !text_take(&rest, PAIR_MAGIC) ||
        bytes_take_fixed(&rest, 2) != PAIR_VERSION)
        return false;
    for (size_t i = 0; i < PAIR_WEIGHTS; i++) {
        const uint16_t weight = (uint16_t)bytes_take_fixed(&rest, 2);
        memcpy((char *)network + i * sizeof weight, &weight, sizeof weight);
    }
    const uint64_t checksum = hash_add_text(0, text_between(file.data, rest.data));
    return bytes_take_fixed(&rest, 8) == checksum;
}
