/* Every Nth record of an input, for one of N machines. `pgn interleave` joins their outputs. */
#ifndef TABIYA_CLI_SHARD_H
#define TABIYA_CLI_SHARD_H

#include "base/buffer.h"
#include "base/error.h"

/* Zeroed, it is the whole input. */
struct shard {
    uint64_t index; /* from 0 */
    uint64_t count;
};

/* From "K/N". */
MUST_USE enum status shard_parse(const char *text, struct shard *shard, struct error *err);

static inline size_t shard_stride(struct shard shard)
{
    return shard.count > 0 ? (size_t)shard.count : 1;
}

/* Records count from 1. Text between them goes with the one before, or else with the first. */
static inline bool shard_holds(struct shard shard, uint64_t number)
{
    return shard.count <= 1 || (number > 0 ? number - 1 : 0) % shard.count == shard.index;
}

/* A line that stands for a record that was left out, so that the others keep their turns. */
void shard_add_gap(struct buffer *out, uint64_t number, bool json);
bool shard_is_gap(struct text record);

#endif
