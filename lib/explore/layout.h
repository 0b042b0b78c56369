/* A graph's file: a header, then each part in blocks of whole records, each with its own check. */
#ifndef TABIYA_EXPLORE_LAYOUT_H
#define TABIYA_EXPLORE_LAYOUT_H

#include "explore/graph.h"
#include "io/crc.h"

#define GRAPH_MAGIC "TABIYAGR"

enum {
    GRAPH_VERSION = 1,
    GRAPH_BLOCK_SIZE = 1024, /* at most, before its check */
    GRAPH_CHECK_SIZE = 4,
    GRAPH_RUN_BLOCKS = 256, /* how many are read or written at a time */
    GRAPH_RUN_SIZE = GRAPH_RUN_BLOCKS * (GRAPH_BLOCK_SIZE + GRAPH_CHECK_SIZE),
};

struct graph_header {
    char magic[8];
    uint32_t version;
    uint32_t check; /* of all that follows it */
    uint64_t counts[PARTS];
    struct graph_totals totals;
};

_Static_assert(sizeof(struct graph_header) == 136, "no padding");

static inline uint32_t graph_header_check(const struct graph_header *header)
{
    const size_t start = offsetof(struct graph_header, counts);
    return crc_add(0, (struct text){ (const char *)header + start, sizeof *header - start });
}

/* A sound block from another place, or from another save, fails it too. */
static inline uint32_t graph_block_check(const struct graph_header *header, uint64_t offset,
                                         const void *records, size_t size)
{
    return crc_add(header->check + (uint32_t)offset, (struct text){ records, size });
}

static inline size_t graph_block_records(enum graph_part part)
{
    return GRAPH_BLOCK_SIZE / graph_record_sizes[part];
}

static inline size_t graph_block_count(const struct graph_header *header, enum graph_part part)
{
    return (header->counts[part] + graph_block_records(part) - 1) / graph_block_records(part);
}

/* The bytes that the first `blocks` of a part hold, without their checks. */
static inline size_t graph_bytes_before(const struct graph_header *header, enum graph_part part,
                                        size_t blocks)
{
    const size_t records = blocks * graph_block_records(part);
    return (records < header->counts[part] ? records : header->counts[part]) *
           graph_record_sizes[part];
}

#endif
