/*
 * The unit tests' harness. A test program defines `tests`; check.c has `main`, which runs each and
 * prints TAP. A failed check ends its test.
 */
#ifndef TABIYA_TESTS_CHECK_H
#define TABIYA_TESTS_CHECK_H

#include "base/buffer.h"
#include "base/error.h"

struct test {
    const char *name;
    void (*run)(void);
};

/* Ends with a zeroed entry. */
extern const struct test tests[];

#define TEST(function)      \
    {                       \
#function, function \
    }

PRINTF_LIKE(3, 4) _Noreturn void check_fail(const char *file, int line, const char *format, ...);
void check_int(const char *file, int line, const char *what, int64_t actual, int64_t expected);
void check_text(const char *file, int line, struct text actual, struct text expected);
void check_contains(const char *file, int line, const char *text, const char *part);

/* Printed if a later check of this test fails: which case or seed it was on. */
PRINTF_LIKE(1, 2) void check_context(const char *format, ...);

struct check_path {
    char text[512];
};

/* A new empty file or folder under TMPDIR. All of them are removed after the last test. */
struct check_path check_new_file(void);
struct check_path check_new_folder(void);

#define CHECK(condition) ((condition) ? (void)0 : check_fail(__FILE__, __LINE__, "%s", #condition))
#define CHECK_INT(actual, expected) \
    check_int(__FILE__, __LINE__, #actual, (int64_t)(actual), (int64_t)(expected))
#define CHECK_TEXT(actual, expected) check_text(__FILE__, __LINE__, actual, text_of(expected))
#define CHECK_SAME_TEXT(actual, expected) check_text(__FILE__, __LINE__, actual, expected)
#define CHECK_STRING(actual, expected) CHECK_TEXT(text_of(actual), expected)
#define CHECK_CONTAINS(text, part) check_contains(__FILE__, __LINE__, text, part)
#define CHECK_OK(call, err) \
    ((call) == STATUS_OK ? (void)0 : check_fail(__FILE__, __LINE__, "%s: %s", #call, (err).text))

#endif
