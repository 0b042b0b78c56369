/*
 * What the fuzz targets share. A target defines `fuzz`; fuzz.c gives it to libFuzzer. A broken
 * promise aborts, so that the input is kept just as for a crash.
 */
#ifndef TABIYA_TESTS_FUZZ_H
#define TABIYA_TESTS_FUZZ_H

#include "base/buffer.h"
#include "base/error.h"

void fuzz(struct text input);

/* A copy that lasts until `fuzz` returns, in a block so tight that a step past it is caught. */
struct text fuzz_copy(struct text text);
char *fuzz_string(struct text text);

/* An empty buffer that lasts as long. */
struct buffer *fuzz_buffer(void);

/* Removes the last byte, for choosing options. A line feed gives 0, so plain files get defaults. */
unsigned fuzz_take_dial(struct text *input);

/* The first line, as a tight copy. */
struct text fuzz_take_line(struct text *rest);

/* As UTF-8, which is how the programs hand a record to most readers. */
struct text fuzz_repaired(struct text text);

_Noreturn void fuzz_fail(const char *file, int line, const char *what);
void fuzz_require_same(const char *file, int line, struct text a, struct text b);

/* Whether a call went well. If not, it must have said why, and not for lack of memory. */
bool fuzz_accepted(enum status status, const struct error *err);

/* The text must be JSON, and UTF-8. */
void fuzz_require_json(struct text text);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
#define REQUIRE_SAME(a, b) fuzz_require_same(__FILE__, __LINE__, a, b)
#define REQUIRE_OK(call, err) \
    ((call) == STATUS_OK ? (void)0 : fuzz_fail(__FILE__, __LINE__, (err).text))

#endif
