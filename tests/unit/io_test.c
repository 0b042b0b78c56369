#include <zlib.h>

#include "base/random.h"
#include "base/utf8.h"
#include "check.h"
#include "io/crc.h"
#include "io/json.h"
#include "io/sorter.h"

static struct json parsed(struct text text)
{
    struct json value;
    struct error err;
    CHECK_OK(json_parse(&value, text, &err), err);
    return value;
}

static void bad_json_is_refused(void)
{
    static const char *const bad[] = {
        "",  "{",       "[1,]",      "{\"a\"}",  "{a:1}", "01",    "1.",    "1e",
        "-", "\"\\x\"", "\"\\u12\"", "\"a\nb\"", "tru",   "{} {}", "[1 2]", "\"\\",
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        struct json value;
        struct error err;
        check_context("%s", bad[i]);
        CHECK_INT(json_parse(&value, text_of(bad[i]), &err), STATUS_INVALID);
    }
}

static void cursors_step_over_nested_values(void)
{
    const struct json object =
        parsed(text_of(" { \"a\" : [ \"]\\\"\" , {\"b\":[]} ] ,\n\"b\":-1.5e2, \"c\":null } "));
    struct buffer out = { 0 };
    int64_t number;
    CHECK(json_to_fixed(json_get(object, "b"), 1, &number) && number == -1500);
    CHECK(json_is_missing(json_get(object, "c")) && json_is_missing(json_get(object, "d")));
    buffer_add_char(&out, '{');
    json_put_others(&out, object, (const char *const[]){ "b", NULL });
    CHECK_TEXT(buffer_text(&out), "{\"a\":[\"]\\\"\",{\"b\":[]}],\"c\":null");
    CHECK_TEXT(json_string(parsed(text_of("\"\\ud83d\\ude00\\ud83d\\/\\b\"")), &out), "😀\ufffd/\b");
    CHECK(!json_to_fixed(parsed(text_of("1e99")), 0, &number));
    buffer_release(&out);
}

static void any_string_survives_json(void)
{
    struct random random = { 2 };
    struct buffer original = { 0 };
    struct buffer encoded = { 0 };
    struct buffer scratch = { 0 };
    for (int round = 0; round < 2000; round++) {
        original.size = encoded.size = 0;
        for (int length = random_below(&random, 40); length > 0; length--)
            utf8_add(&original, (uint32_t)random_below(&random, round % 2 ? 128 : 0x20000));
        json_add_string(&encoded, buffer_text(&original));
        CHECK_SAME_TEXT(json_string(parsed(buffer_text(&encoded)), &scratch),
                        buffer_text(&original));
    }
    buffer_release(&original);
    buffer_release(&encoded);
    buffer_release(&scratch);
}

struct sorted_item {
    unsigned char key;
    int serial;
    char filler[120];
};

static void check_sorter(size_t memory, int count)
{
    struct sorter sorter = { .memory = memory };
    struct random random = { memory };
    struct error err;
    for (int serial = 0; serial < count; serial++) {
        const struct sorted_item item = { .key = (unsigned char)random_next(&random),
                                          .serial = serial };
        CHECK_OK(sorter_add(&sorter, (struct text){ (const char *)&item.key, 1 },
                            (struct text){ (const char *)&item, sizeof item }, &err),
                 err);
    }
    struct sorted_item last = { .serial = -1 };
    struct text value;
    for (int i = 0; i < count; i++) {
        struct sorted_item item;
        CHECK_OK(sorter_next(&sorter, &value, &err), err);
        CHECK_INT(value.size, sizeof item);
        memcpy(&item, value.data, sizeof item);
        CHECK(item.key > last.key || (item.key == last.key && item.serial > last.serial));
        last = item;
    }
    CHECK_INT(sorter_next(&sorter, &value, &err), STATUS_END);
    sorter_release(&sorter);
}

static void the_sorter_is_stable_in_memory_and_on_disk(void)
{
    check_sorter(1000, 0);
    check_sorter(1, 50);
    check_sorter(50000, 20000);
    check_sorter(100000000, 20000);
}

static void a_crc_is_zlibs_at_any_length_and_alignment(void)
{
    unsigned char bytes[1100];
    struct random random = { 1 };
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (unsigned char)random_below(&random, 256);
    CHECK_INT(crc_add(0, text_of("123456789")), 0xcbf43926);
    uint32_t crc = 0;
    for (size_t size = 0; size + 16 < sizeof bytes; size++) {
        const unsigned char *start = bytes + random_below(&random, 16);
        const uint32_t expected = (uint32_t)crc32_z(crc, start, size);
        crc = crc_add(crc, (struct text){ (const char *)start, size });
        CHECK_INT(crc, expected);
    }
}

const struct test tests[] = {
    TEST(a_crc_is_zlibs_at_any_length_and_alignment),
    TEST(bad_json_is_refused),
    TEST(cursors_step_over_nested_values),
    TEST(any_string_survives_json),
    TEST(the_sorter_is_stable_in_memory_and_on_disk),
    { 0 },
};
