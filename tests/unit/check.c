#include "check.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdlib.h>
#include <unistd.h>

#include "scratch.h"

static jmp_buf test_failed;
static char context[512];

void check_context(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
}

void check_fail(const char *file, int line, const char *format, ...)
{
    printf("# %s:%d: ", file, line);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    printf("\n%s%s%s", context[0] ? "# on: " : "", context, context[0] ? "\n" : "");
    longjmp(test_failed, 1);
}

void check_int(const char *file, int line, const char *what, int64_t actual, int64_t expected)
{
    if (actual != expected)
        check_fail(file, line, "%s is %" PRId64 ", not %" PRId64, what, actual, expected);
}

void check_text(const char *file, int line, struct text actual, struct text expected)
{
    if (!text_equals(actual, expected))
        check_fail(file, line, "got '%.*s'\n# not '%.*s'", (int)actual.size, actual.data,
                   (int)expected.size, expected.data);
}

void check_contains(const char *file, int line, const char *text, const char *part)
{
    if (!strstr(text, part))
        check_fail(file, line, "'%s' is not in '%s'", part, text);
}

static struct check_path new_template(void)
{
    const char *folder = scratch_folder();
    struct check_path path;
    CHECK(folder != NULL);
    snprintf(path.text, sizeof path.text, "%s/tabiya-XXXXXX", folder);
    return path;
}

struct check_path check_new_file(void)
{
    struct check_path path = new_template();
    CHECK(close(mkstemp(path.text)) == 0);
    return path;
}

struct check_path check_new_folder(void)
{
    struct check_path path = new_template();
    CHECK(mkdtemp(path.text) != NULL);
    return path;
}

static bool passes(const struct test *test)
{
    context[0] = '\0';
    if (setjmp(test_failed))
        return false;
    test->run();
    return true;
}

int main(void)
{
    int count = 0;
    int failures = 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (const struct test *test = tests; test->name; test++) {
        const bool passed = passes(test);
        failures += !passed;
        printf("%s %d %s\n", passed ? "ok" : "not ok", ++count, test->name);
    }
    scratch_remove();
    printf("1..%d\n", count);
    return failures > 0;
}
