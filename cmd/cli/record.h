/* One record as a worker sees it, and what it can say about it. */
#ifndef TABIYA_CLI_RECORD_H
#define TABIYA_CLI_RECORD_H

#include <stdatomic.h>

#include "cli/sources.h"
#include "pgn/tree.h"

/* A worker's own memory, reused from record to record. */
struct cli_scratch {
    struct pgn_game game;
    struct buffer recoded;
    struct buffer converted; /* a game of Lichess's JSON, as a record of ours */
    struct buffer text; /* for the verb, and for the position of a JSON record while it is read */
    struct buffer more;
    struct warnings warnings;
    char apart[64]; /* keeps neighbours off each other's cache lines */
};

struct cli_record {
    const struct cli_args *args;
    struct text text; /* as it came, in any encoding */
    enum record_format format;
    struct json object; /* for FORMAT_JSON, already checked */
    bool is_game;
    uint64_t number; /* from 1, over all inputs, refused records included */
    bool json;       /* the result is to be JSON */
    int worker;
    struct cli_scratch *scratch;
    struct buffer *out;   /* append the result; it may already hold those of other records */
    struct buffer *aside; /* append what the job's `collect` should know */
    bool styled;          /* set it for a result that is as struct sink describes */

    /* The rest is for cli/ alone. */
    bool quiet;
    enum cli_verdict { RECORD_SOUND, RECORD_FLAWED, RECORD_REFUSED, RECORD_FATAL } verdict;
    bool wants_gap;
    bool omits_text;
    const struct sources *sources;
    const struct source_batch *batch;
    uint64_t number_in_input;
    struct buffer *messages;
    const char *counted_to; /* the batch's lines have been counted this far */
    long counted_line;
    uint64_t progress_shown;
    const atomic_bool *stopping;
};

/* A `line` counts from 1 within the record; 0 means its first too. */
PRINTF_LIKE(3, 4) void cli_warn(struct cli_record *record, long line, const char *format, ...);

/* Reports each item, and empties the list. A fault makes the exit status 1; the output stays. */
void cli_warn_all(struct cli_record *record, struct warnings *warnings);

/*
 * Reports the record as bad, and takes back what was appended for it. Running out of memory or
 * failing to read or write stops the run instead. Returns false, for use in a `return`.
 */
bool cli_refuse(struct cli_record *record, const struct error *err);

/* After a refusal: lets the verb write the record after all. False if it was not just refused. */
bool cli_keep_refused(struct cli_record *record);

/* Whether it is the only record of the run. Only a slow job can tell. */
static inline bool cli_is_alone(const struct cli_record *record)
{
    return record->batch->alone;
}

/* Stops the run at this record with status 2. The message gets no place. */
void cli_give_up(struct cli_record *record, const struct error *err);

/* Appends an empty line, unless nothing that asked for one has been written before. */
void cli_start_paragraph(struct cli_record *record);

/* For a slow record: shows how much of it is done. False once the run is being stopped. */
bool cli_keep_going(struct cli_record *record, int done, int total);

#endif
