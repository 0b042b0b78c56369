#include <stdatomic.h>
#include <unistd.h>

#include "base/names.h"
#include "base/natural.h"
#include "base/pool.h"
#include "base/random.h"
#include "base/range.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "check.h"

static void numbers_are_read_whole_or_not_at_all(void)
{
    uint64_t big;
    int64_t value;
    CHECK(text_to_uint(text_of("18446744073709551615"), &big) && big == UINT64_MAX);
    CHECK(!text_to_uint(text_of("18446744073709551616"), &big));
    CHECK(!text_to_int(text_of("12 "), &value) && !text_to_int(text_of("-"), &value));
    CHECK(text_to_fixed(text_of("-1.255"), 2, &value) && value == -126);
    CHECK(text_to_fixed(text_of(".5"), 2, &value) && value == 50);
    CHECK(!text_to_fixed(text_of("."), 2, &value));
    CHECK(!text_to_fixed(text_of("99999999999999999"), 2, &value));
}

static void fixed_numbers_are_written_short(void)
{
    struct buffer out = { 0 };
    const int64_t values[] = { 0, -5, 30, 1230, INT64_MIN };
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        buffer_add_fixed(&out, values[i], 2, 1);
        buffer_add_char(&out, ' ');
    }
    CHECK_TEXT(buffer_text(&out), "0.0 -0.05 0.3 12.3 -92233720368547758.08 ");
    buffer_release(&out);
}

static void ranges(void)
{
    struct range range;
    CHECK(range_parse(text_of("10-"), &range) && range.low == 10 && range.high == INT64_MAX);
    CHECK(range_parse(text_of("..7"), &range) && range.low == 0 && range.high == 7);
    CHECK(range_parse(text_of("5"), &range) && range.low == 5 && range.high == 5);
    CHECK(!range_parse(text_of("-"), &range) && !range_parse(text_of("3-2"), &range));
}

static void scanning_agrees_with_a_plain_loop(void)
{
    struct random random = { 1 };
    static char bytes[9000];
    for (int round = 0; round < 400; round++) {
        const size_t size = (size_t)random_below(&random, 1 + random_below(&random, sizeof bytes));
        const int rarity = 3 + random_below(&random, 60);
        for (size_t i = 0; i < size; i++)
            bytes[i] = "\n\r\xff"[random_below(&random, rarity) < 2 ? random_below(&random, 2) : 2];
        long lines = 0;
        size_t first = size;
        for (size_t i = size; i-- > 0;) {
            lines += bytes[i] == '\r' || (bytes[i] == '\n' && (i == 0 || bytes[i - 1] != '\r'));
            first = bytes[i] == '\xff' ? first : i;
        }
        CHECK_INT(text_count_lines((struct text){ bytes, size }), lines);
        CHECK_INT(SCAN_FOR(bytes, bytes + size, "\r\n") - bytes, first);
    }
}

static void every_code_point_survives_utf8(void)
{
    struct buffer out = { 0 };
    for (uint32_t code = 0; code <= 0x10ffff; code += code == 0xd7ff ? 0x801 : 1) {
        uint32_t decoded;
        out.size = 0;
        utf8_add(&out, code);
        CHECK(utf8_decode(buffer_text(&out), &decoded) == out.size && decoded == code);
    }
    buffer_release(&out);
    static const char *const bad[] = { "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82",
                                       "\x80" };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        CHECK(!utf8_is_valid(text_of(bad[i])));
}

static void text_is_repaired_folded_and_measured(void)
{
    struct buffer out = { 0 };
    CHECK_TEXT(utf8_repaired(text_of("\x93\xe9\xdf\xab\x94"), &out), "“éß«”");
    CHECK_TEXT(utf8_repaired(text_of("Šé \xe9"), &out), "Šé é");
    out.size = 0;
    utf8_add_folded(&out, text_of("ÀÖØÝÿ Łęćžōőřşťů ИЁ e\u0301"));
    CHECK_TEXT(buffer_text(&out), "aooyy leczoorstu иё e");
    CHECK_INT(utf8_columns(text_of("a黒e\u0301")), 4);
    CHECK_TEXT(utf8_fit(text_of("a黒b"), 2), "a");
    buffer_release(&out);
}

static void natural_keys_sort_as_people_do(void)
{
    static const char *const sorted[] = { "-14", "-2", "0",   "+3", "3.2", "3.10", "09x",
                                          "10",  "a",  "A b", "Äb", "b2",  "B10" };
    struct buffer keys[2] = { 0 };
    struct buffer scratch = { 0 };
    for (size_t i = 0; i < COUNT_OF(sorted); i++) {
        check_context("%s", sorted[i]);
        keys[i % 2].size = 0;
        natural_add_key(&keys[i % 2], text_of(sorted[i]), &scratch);
        CHECK(text_compare(buffer_text(&keys[(i + 1) % 2]), buffer_text(&keys[i % 2])) < 0);
    }
    buffer_release(&keys[0]);
    buffer_release(&keys[1]);
    buffer_release(&scratch);
}

static void names_keep_their_numbers_as_the_set_grows(void)
{
    struct names names = { 0 };
    size_t number;
    for (uint64_t i = 0; i < 20000; i++) {
        char digits[20];
        CHECK(names_add(&names, text_between(digits, digits_write(digits, i % 7000)), &number));
        CHECK_INT(number, i % 7000);
    }
    CHECK(names_find(&names, text_of("6999"), &number) &&
          !names_find(&names, text_of("7000"), &number));
    names_release(&names);
}

enum { JOBS = 4, SLOTS = 6, BATCHES = 600 };

struct line {
    int read;
    atomic_int written;
    int stop_at;
    int slots[SLOTS];
    atomic_int busy[JOBS];
    atomic_int left;
    atomic_bool faulty;
};

static enum pool_read read_number(void *context, int slot)
{
    struct line *line = context;
    if (line->read - line->written >= SLOTS)
        line->faulty = true;
    line->slots[slot] = line->read++;
    return line->read < BATCHES ? POOL_BATCH : POOL_LAST;
}

static void negate_slowly(void *context, int slot, int worker)
{
    struct line *line = context;
    if (line->busy[worker]++ != 0)
        line->faulty = true;
    usleep((useconds_t)(hash_scramble((uint64_t)line->slots[slot]) % 200));
    line->slots[slot] = -line->slots[slot];
    line->busy[worker]--;
}

static bool write_number(void *context, int slot)
{
    struct line *line = context;
    if (line->slots[slot] != -line->written)
        line->faulty = true;
    return ++line->written != line->stop_at;
}

static void leave(void *context, int worker)
{
    ((struct line *)context)->left += 1 << worker;
}

static void the_pool_writes_in_order_within_its_slots_and_can_stop(void)
{
    const struct pool_stages stages = { read_number, negate_slowly, write_number, leave };
    const int stops[] = { BATCHES + 1, 100 };
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        struct line line = { .stop_at = stops[i] };
        struct error err;
        CHECK_OK(pool_run(&stages, &line, JOBS, SLOTS, &err), err);
        CHECK(!line.faulty);
        CHECK_INT(line.written, i == 0 ? BATCHES : stops[i]);
        CHECK_INT(line.left, (1 << JOBS) - 1);
    }
}

const struct test tests[] = {
    TEST(numbers_are_read_whole_or_not_at_all),
    TEST(fixed_numbers_are_written_short),
    TEST(ranges),
    TEST(scanning_agrees_with_a_plain_loop),
    TEST(every_code_point_survives_utf8),
    TEST(text_is_repaired_folded_and_measured),
    TEST(natural_keys_sort_as_people_do),
    TEST(names_keep_their_numbers_as_the_set_grows),
    TEST(the_pool_writes_in_order_within_its_slots_and_can_stop),
    { 0 },
};
