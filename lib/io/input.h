/* A file or standard input as a stream of text: unpacked, and converted where it is UTF-16. */
#ifndef TABIYA_IO_INPUT_H
#define TABIYA_IO_INPUT_H

#include "base/buffer.h"
#include "base/error.h"

struct input;

/*
 * `path` is NULL for standard input, and must outlive the stream. While `cancel_fd` is readable,
 * a read that would wait for a pipe or terminal ends the input instead; give -1 for none.
 * No error of this module names the file: the caller knows what to call it.
 */
MUST_USE enum status input_open(struct input **input, const char *path, int cancel_fd,
                                struct error *err);

/* The same for a descriptor, which is left open, and for bytes. Either must outlive the stream. */
MUST_USE enum status input_open_fd(struct input **input, int fd, struct error *err);
MUST_USE enum status input_open_memory(struct input **input, struct text bytes, struct error *err);

void input_close(struct input *input);

/*
 * Appends at least one byte, and waits for no more than that. Otherwise STATUS_END, or
 * STATUS_DAMAGED after the last good byte of a cut or corrupt archive.
 */
MUST_USE enum status input_read(struct input *input, struct buffer *out, struct error *err);

/* Whether there is something to read, or the end, within `timeout_ms`. */
bool input_is_ready(const struct input *input, int timeout_ms);

/* The bytes of the file itself that have been used so far. */
uint64_t input_position(const struct input *input);

/* Appends a whole file as UTF-8 without a byte order mark. More than `limit_mib` is refused. */
MUST_USE enum status input_read_file(const char *path, int limit_mib, struct buffer *out,
                                     struct error *err);

#endif
