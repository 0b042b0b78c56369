/* A verb's inputs, and reading them one after another as batches of records. */
#ifndef TABIYA_CLI_SOURCES_H
#define TABIYA_CLI_SOURCES_H

#include "cli/options.h"
#include "pgn/cut.h"

enum source_kind { SOURCE_FILE, SOURCE_STANDARD_INPUT, SOURCE_POSITION };

/* "-" is standard input. An operand that names no file but looks like a position is one. */
enum source_kind source_kind_of(const char *operand);

/* A batch of records with where they came from. */
struct source_batch {
    struct record_batch records;
    int operand;
    enum source_kind kind;
    enum record_format format;
    uint64_t records_before; /* in its own input */
    uint64_t all_records_before;
    uint64_t weight;    /* its share of `total_size` */
    bool alone;         /* it holds the one record that there is */
    struct error fault; /* how its input went wrong after these records; else STATUS_OK */
};

struct sources {
    const char *const *operands;
    int count;
    enum record_format usual_format; /* for an input whose start does not tell */
    uint64_t total_size;             /* 0 unless every input has a size */
    bool notices_alone; /* worth a moment's wait to learn if the first record is the last */
    int cancel[2];

    int current;
    enum source_kind kind;
    struct record_reader reader;
    enum record_format format;
    uint64_t position;
    uint64_t records;
    uint64_t all_records;
    bool has_stray_text;
};

/* Checks every operand before anything is read. With none, the input is standard input. */
MUST_USE enum status sources_open(struct sources *sources, const char *const *operands, int count,
                                  enum record_format usual_format, struct error *err);
void sources_close(struct sources *sources);

/* Fills `batch` with up to `most` records. Returns whether another batch may follow. */
bool sources_read(struct sources *sources, struct source_batch *batch, size_t most);

/* Ends a read that is waiting for input, from another thread. */
void sources_cancel(struct sources *sources);

/* Whether the file at `path` is one of the inputs, under any name. */
bool sources_include(const struct sources *sources, const char *path);

/* Appends a record's original bytes, ended so that the next can follow. */
void sources_add_original(struct buffer *out, struct text text, enum record_format format,
                          enum record_kind kind);

/* Appends "FILE:LINE: ", or what stands for it. A `line` of 0 is left out. */
void sources_add_place(struct buffer *out, const struct sources *sources,
                       const struct source_batch *batch, long line);

#endif
