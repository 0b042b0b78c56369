/* How the library reports failure: a status to branch on and a sentence to show. */
#ifndef TABIYA_BASE_ERROR_H
#define TABIYA_BASE_ERROR_H

#include "base/attributes.h"

enum status {
    STATUS_OK,
    STATUS_END,     /* no more input; not an error */
    STATUS_INVALID, /* this record or value is wrong; the next may be fine */
    STATUS_DAMAGED, /* the rest of this input cannot be trusted */
    STATUS_IO,
    STATUS_MEMORY,
    STATUS_ENGINE,
};

struct error {
    enum status code;
    long line; /* from 1, within the text that was parsed; 0 when there is none */
    char text[480];
};

/* Fills `err`, with no line, and returns `code`. */
PRINTF_LIKE(3, 4)
enum status error_set(struct error *err, enum status code, const char *format, ...);

/* Both return the code that `err` already has. */
PRINTF_LIKE(2, 3) enum status error_prepend(struct error *err, const char *format, ...);
PRINTF_LIKE(2, 3) enum status error_append(struct error *err, const char *format, ...);

/* Puts "FILE:LINE: ", or "FILE: ", in front. */
enum status error_in_file(struct error *err, const char *path);

/* STATUS_IO, worded as "`what`: <the meaning of errno>". */
enum status error_from_errno(struct error *err, const char *what);
enum status error_no_memory(struct error *err);

/* STATUS_IO, worded as "cannot write `path`: <the meaning of errno>". */
enum status error_cannot_write(struct error *err, const char *path);

/*
 * For a refusal that lists its reasons. The first, which finds STATUS_OK in `err`, makes it
 * STATUS_INVALID and follows `opening`.
 */
PRINTF_LIKE(3, 4)
void error_add_reason(struct error *err, const char *opening, const char *format, ...);

/*
 * What a reader noticed in a record that it still accepted. An item's code is STATUS_OK for a
 * plain warning, STATUS_END where text beside the record was left out, and STATUS_INVALID where a
 * part of the record had to be given up.
 */
struct warnings {
    int count;
    struct error items[8];
};

/* Both do nothing for a null `list`. A full list gives its last place to a fault. */
PRINTF_LIKE(3, 4) void warnings_add(struct warnings *list, long line, const char *format, ...);
void warnings_add_fault(struct warnings *list, const struct error *fault);

#endif
