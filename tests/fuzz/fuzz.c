#include "fuzz.h"

#include <time.h>

#include "base/utf8.h"
#include "io/json.h"

/* What is lent to the target for one input. */
struct loan {
    struct buffer buffer;
    struct loan *next;
};

static struct loan *loans;
static long clock_looks;

int fuzz_clock(clockid_t clock, struct timespec *now);

/* fuzz.mk makes this the library's clock: a millisecond passes with each look, on any machine. */
int fuzz_clock(clockid_t clock, struct timespec *now)
{
    (void)clock;
    clock_looks++;
    *now = (struct timespec){ clock_looks / 1000, clock_looks % 1000 * 1000000 };
    return 0;
}

struct buffer *fuzz_buffer(void)
{
    struct loan *loan = calloc(1, sizeof *loan);
    REQUIRE(loan);
    loan->next = loans;
    loans = loan;
    return &loan->buffer;
}

struct text fuzz_copy(struct text text)
{
    /* An empty text lies at the end of a byte, as malloc(0) would let one byte be read. */
    char *data = fuzz_buffer()->data = malloc(text.size ? text.size : 1);
    REQUIRE(data);
    if (text.size == 0)
        return (struct text){ data + 1, 0 };
    return (struct text){ memcpy(data, text.data, text.size), text.size };
}

char *fuzz_string(struct text text)
{
    char *string = fuzz_buffer()->data = strndup(text.size ? text.data : "", text.size);
    REQUIRE(string);
    return string;
}

unsigned fuzz_take_dial(struct text *input)
{
    if (input->size == 0)
        return 0;
    const unsigned dial = (unsigned char)input->data[input->size - 1] ^ '\n';
    *input = fuzz_copy((struct text){ input->data, input->size - 1 });
    return dial;
}

struct text fuzz_take_line(struct text *rest)
{
    return fuzz_copy(text_take_line(rest));
}

struct text fuzz_repaired(struct text text)
{
    return utf8_is_valid(text) ? text : fuzz_copy(utf8_repaired(text, fuzz_buffer()));
}

void fuzz_fail(const char *file, int line, const char *what)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, what);
    abort();
}

void fuzz_require_same(const char *file, int line, struct text a, struct text b)
{
    if (text_equals(a, b))
        return;
    fprintf(stderr, "<<<\n%.*s\n===\n%.*s\n>>>\n", (int)a.size, a.data, (int)b.size, b.data);
    fuzz_fail(file, line, "the two texts above differ");
}

bool fuzz_accepted(enum status status, const struct error *err)
{
    if (status == STATUS_OK || status == STATUS_END)
        return status == STATUS_OK;
    REQUIRE(err->code == status && status != STATUS_MEMORY);
    REQUIRE(strlen(err->text) > 0 && err->line >= 0);
    return false;
}

void fuzz_require_json(struct text text)
{
    struct json value;
    struct error err;
    REQUIRE(utf8_is_valid(text));
    REQUIRE_OK(json_parse(&value, text, &err), err);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    clock_looks = 0;
    fuzz((struct text){ (const char *)data, size });
    while (loans) {
        struct loan *next = loans->next;
        buffer_release(&loans->buffer);
        free(loans);
        loans = next;
    }
    return 0;
}
