/* For the targets whose readers take a file. */
#ifndef TABIYA_TESTS_FUZZ_FILES_H
#define TABIYA_TESTS_FUZZ_FILES_H

#include "base/bytes.h"
#include "fuzz.h"

/* A folder of this process's own, under TMPDIR. */
const char *fuzz_folder(void);

/* Writes a file there. The path lasts until `fuzz` returns. */
const char *fuzz_write_file(const char *name, struct text bytes);

/* Appends a file as it is. The targets run at the top of the source tree. */
void fuzz_read_file(struct buffer *out, const char *path);

/*
 * A large file is fuzzed as changes to a sound one. Each change is a place in 3 bytes, a length of
 * 1 to 8 in one, and the new bytes.
 */
void fuzz_patch(struct buffer *file, struct text changes);

#endif
