/* A worker's part of the pipeline: handling the records of one batch. For pipeline.c. */
#ifndef TABIYA_CLI_BATCH_H
#define TABIYA_CLI_BATCH_H

#include "cli/job.h"

/* What one record, or a run of them, added to each of a batch's buffers: where it ends there. */
struct batch_piece {
    size_t out;
    size_t aside;
    size_t messages;
    size_t rejects;
    uint32_t sound;
    uint32_t refused;
    bool opens_with_gap;
    bool styled;
    enum cli_verdict verdict;
};

struct batch {
    struct source_batch input;
    struct buffer out;
    struct buffer aside;
    struct buffer messages;
    struct buffer rejects;
    /* Sound records in a row share a piece, unless the job collects them one by one. */
    struct batch_piece *pieces;
    size_t piece_count;
    size_t piece_capacity;
    bool failed;
};

/* What is the same for every batch of a run. */
struct batch_rules {
    const struct cli_args *args;
    const struct cli_job *job;
    const struct sources *sources;
    const atomic_bool *stopping;
    bool json;
    bool quiet;
    bool strict;
    bool in_place; /* the output replaces an input, so even text between records must be kept */
};

void batch_handle(struct batch *batch, const struct batch_rules *rules, int worker,
                  struct cli_scratch *scratch);
void batch_release(struct batch *batch);

#endif
