/*
 * Reading suites of positions with their counts, in any mix of these layouts:
 *
 *     POSITION ;D1 20 ;D2 400
 *     id NAME, then epd POSITION, then perft DEPTH COUNT, on lines of their own
 *     {"fen": "POSITION", "depth": 2, "nodes": 400}, alone or in a list of JSON or Python
 */
#ifndef TABIYA_PERFT_SUITE_H
#define TABIYA_PERFT_SUITE_H

#include "io/json.h"
#include "perft/count.h"

struct perft_claim {
    int depth;
    uint64_t nodes;
};

/* One position of a suite. Its texts are valid until the reader's next call. */
struct perft_record {
    long line;
    struct text source; /* the bytes that it came as */
    struct text position;
    struct text name;
    struct json object; /* if it came as JSON */
    int claim_count;
    struct perft_claim claims[PERFT_MAX_DEPTH + 1]; /* by rising depth */
};

/* Set `rest` to the whole suite in a zeroed struct. It may be in UTF-8 or Windows-1252. */
struct perft_reader {
    struct text rest;
    long lines; /* line ends passed */
    struct buffer recoded;
    struct buffer json;
    struct buffer position;
    struct buffer name;
};

/*
 * STATUS_END after the last record. STATUS_INVALID for a bad one, whose `line` and `source` are
 * still set, while the error has the line of the fault within the suite.
 */
MUST_USE enum status perft_read_record(struct perft_reader *reader, struct perft_record *record,
                                       struct error *err);
void perft_reader_release(struct perft_reader *reader);

#endif
