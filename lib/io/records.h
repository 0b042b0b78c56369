/* Cutting a stream into records, and gathering them into batches for the workers. */
#ifndef TABIYA_IO_RECORDS_H
#define TABIYA_IO_RECORDS_H

#include "io/input.h"

enum record_kind {
    RECORD_WHOLE,
    RECORD_STRAY,     /* the start of a run of text between records */
    RECORD_BINARY,    /* the same, but not text at all */
    RECORD_REMARK,    /* more of such a run, or a line that the format says to skip */
    RECORD_TOO_LONG,  /* the start of a record that is past the limit */
    RECORD_REMAINDER, /* more of that record */
    RECORD_BLANK,     /* nothing worth a word; never delivered */
};

/* Whether it counts when records are numbered. */
static inline bool record_is_numbered(enum record_kind kind)
{
    return kind == RECORD_WHOLE || kind == RECORD_TOO_LONG;
}

/* What a text starts with. A size of 0 means that it takes more text to tell. */
struct record_cut {
    enum record_kind kind;
    size_t size;
};

struct record_syntax {
    /* `text` is not empty. With `at_end` nothing follows it, and the size must not be 0. */
    struct record_cut (*cut)(struct text text, bool at_end);
    /* What starts the next record after one that was too long; its first byte is a line feed. */
    const char *landmark;
};

/* A line each, without blank lines; those that start with '#' are remarks. */
extern const struct record_syntax record_lines;
/* The same, but an object may also be spread over lines as `jq` prints it. */
extern const struct record_syntax record_json;

struct record {
    enum record_kind kind;
    uint32_t start; /* in the batch's text */
    uint32_t size;
};

/* Starts zeroed, and is reused. */
struct record_batch {
    struct buffer text; /* a stretch of the input, with what lies between the records */
    long first_line;
    struct record *records;
    size_t count;
    size_t capacity;
};

static inline struct text record_text(const struct record_batch *batch, const struct record *record)
{
    return (struct text){ batch->text.data + record->start, record->size };
}

void record_batch_clear(struct record_batch *batch);
void record_batch_release(struct record_batch *batch);
MUST_USE bool record_batch_add(struct record_batch *batch, struct record record);

/* Set `input` in a zeroed struct, and `syntax` before the first batch. */
struct record_reader {
    struct input *input;
    const struct record_syntax *syntax;
    struct buffer window;
    size_t delivered;    /* how much of the window has gone into batches */
    uint64_t total_read; /* bytes that ever entered the window */
    long lines;          /* line ends delivered */
    bool after_return;   /* the last batch ended in CR, perhaps half of a CR LF */
    enum record_kind previous;
    struct error ending; /* STATUS_OK while the input goes on */
};

/* Releases the reader, but not its input. */
void record_reader_release(struct record_reader *reader);

/*
 * For choosing the syntax: the start of the input. Each call after the first reads more, if more is
 * at hand or `wait` is set. `ended` tells that there will be no more.
 */
struct text record_reader_peek(struct record_reader *reader, bool wait, bool *ended);

/*
 * Fills `batch` with up to `most` records: fewer rather than wait for input, perhaps none.
 * Anything but STATUS_OK means that the input ends with this batch, and how. A record that damage
 * may have cut short is not delivered.
 */
MUST_USE enum status record_reader_next(struct record_reader *reader, struct record_batch *batch,
                                        size_t most, struct error *err);

/* Whether the input has ended with nothing left to deliver. It may wait a moment to see. */
bool record_reader_is_spent(struct record_reader *reader);

/* An estimate of how many bytes of the file lie behind the batches delivered so far. */
uint64_t record_reader_position(const struct record_reader *reader);

#endif
