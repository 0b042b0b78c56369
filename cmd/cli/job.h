/* What a verb gives the pipeline to do. */
#ifndef TABIYA_CLI_JOB_H
#define TABIYA_CLI_JOB_H

#include "cli/record.h"
#include "cli/shard.h"
#include "cli/sink.h"

/* What `handle` left for a record: its output, and what it put aside. Valid during the call. */
struct cli_result {
    struct text out;
    struct text aside;
    enum record_format format;
};

struct cli_totals {
    uint64_t sound;
    uint64_t refused; /* in whole or in part */
    bool json;        /* --json was given, or the first input was JSON */
};

struct cli_job {
    void *context;
    enum record_format usual_format; /* for an input whose start does not tell */
    bool slow; /* a record takes long, so each is a batch, written as soon as it is done */
    bool passes_bad_games;       /* a refused game of PGN goes to the output as it came */
    int jobs;                    /* 0 for what --jobs says */
    const char *const *operands; /* if not null, the inputs in place of the command line's */
    int operand_count;
    struct shard shard; /* the records to handle; zeroed for all */

    /* On a worker, for each record. */
    void (*handle)(struct cli_record *record, void *context);
    /* The rest may be null. Once inputs and outputs are open, before the first record. */
    enum status (*begin)(struct sink *sink, const struct sources *sources, void *context,
                         struct error *err);
    /* A worker's last call, on its own thread. */
    void (*retire)(int worker, void *context);
    /*
     * In order, for each record that left anything, in place of writing its output. STATUS_END
     * ends the run early and well.
     */
    enum status (*collect)(struct sink *sink, const struct cli_result *result, void *context,
                           struct error *err);
    /* After the last record, unless the run was stopped by trouble or by --strict. */
    enum status (*finish)(struct sink *sink, const struct cli_totals *totals, void *context,
                          struct error *err);
    /* Once the whole output is in its place. */
    void (*delivered)(void *context);
};

#endif
