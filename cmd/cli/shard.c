#include "cli/shard.h"

#define JSON_GAP "{\"left_out\":"
#define TEXT_GAP "# left out: "

enum { MOST_SHARDS = 100000 };

enum status shard_parse(const char *text, struct shard *shard, struct error *err)
{
    struct text rest = text_of(text);
    uint64_t number;
    if (!text_to_uint(text_take_until(&rest, '/'), &number) || !text_to_uint(rest, &shard->count) ||
        number < 1 || number > shard->count || shard->count > MOST_SHARDS)
        return error_set(err, STATUS_INVALID,
                         "--shard takes K/N, with K from 1 to N and N up to %d, not '%s'",
                         MOST_SHARDS, text);
    shard->index = number - 1;
    return STATUS_OK;
}

void shard_add_gap(struct buffer *out, uint64_t number, bool json)
{
    buffer_add(out, json ? JSON_GAP : TEXT_GAP);
    buffer_add_uint(out, number);
    buffer_add(out, json ? "}\n" : "\n");
}

bool shard_is_gap(struct text record)
{
    uint64_t number;
    record = text_trim(record);
    return (text_take(&record, TEXT_GAP) ||
            (text_take(&record, JSON_GAP) && text_drop(&record, "}"))) &&
           text_to_uint(record, &number);
}
