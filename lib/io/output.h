/* Where results go: standard output, or a file that is replaced all at once or not at all. */
#ifndef TABIYA_IO_OUTPUT_H
#define TABIYA_IO_OUTPUT_H

#include "base/error.h"
#include "base/text.h"

struct output;

/*
 * `path` is NULL for standard output. A name ending in .gz or .zst is compressed. A link is
 * followed, permissions are kept, and a device or pipe is written in place. Errors name the file.
 */
MUST_USE enum status output_open(struct output **output, const char *path, struct error *err);

/* Makes what was opened as standard output go to `fd`, which stays the caller's. */
void output_divert(struct output *output, int fd);

/* There is no buffer here, so give it large pieces. */
MUST_USE enum status output_write(struct output *output, struct text text, struct error *err);

/* Puts the file in place, durably. Once a write has failed, this and every later one fail too. */
MUST_USE enum status output_commit(struct output *output, struct error *err);

/* For writing thousands of files: one that replaces nothing is committed without waiting for it. */
void output_skip_sync_if_new(struct output *output);

/* Without a commit, this leaves the old file as it was. */
void output_close(struct output *output);

bool output_is_terminal(const struct output *output);

/* The file being written, which a signal handler may want to remove; NULL if there is none. */
const char *output_temporary_path(const struct output *output);

/* Replaces the file at `path` with `text`. */
MUST_USE enum status output_write_file(const char *path, struct text text, struct error *err);

/* Whether writing to the two paths would write one regular file, existing or not. */
bool output_is_same_file(const char *a, const char *b);

bool output_is_regular_file(const char *path);

/* Writes all of `text`, through interruptions and short writes. False leaves errno set. */
bool output_write_fd(int fd, struct text text);

/* Gives a new file the owner and permissions of the one at `path`, as far as we may. */
void output_inherit_rights(int fd, const char *path);

/* Makes the directory and those above it, as `mkdir -p` does. */
MUST_USE enum status output_make_directory(struct text path, struct error *err);

#endif
