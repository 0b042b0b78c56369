#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "check.h"
#include "io/journal.h"
#include "io/output.h"

static struct check_path path;

static struct journal *open_shared(void)
{
    struct journal *journal;
    struct error err;
    CHECK_OK(journal_open(&journal, path.text, JOURNAL_SHARED, &err), err);
    return journal;
}

/* Valid until the next call. It serves as the key's description too. */
static struct text value_of(int number)
{
    static struct buffer value;
    value.size = 0;
    buffer_add_int(&value, number);
    buffer_add_repeated(&value, "x", number % 7 * 9);
    return buffer_text(&value);
}

static void put(struct journal *journal, int number)
{
    struct error err;
    const struct text value = value_of(number);
    CHECK_OK(journal_put(journal, journal_key_of(value), value, &err), err);
}

/* Fails the test if a value is there and wrong. */
static int count_found(struct journal *journal, int first, int count)
{
    static struct buffer found;
    int total = 0;
    for (int number = first; number < first + count; number++) {
        if (journal_get(journal, journal_key_of(value_of(number)), &found)) {
            CHECK_SAME_TEXT(buffer_text(&found), value_of(number));
            total++;
        }
    }
    return total;
}

static struct text write_entries(int count)
{
    static char bytes[4096];
    struct journal *journal = open_shared();
    for (int number = 0; number < count; number++)
        put(journal, number);
    journal_close(journal);
    const int fd = open(path.text, O_RDONLY);
    const ssize_t size = read(fd, bytes, sizeof bytes);
    CHECK(close(fd) == 0 && size > 0 && size < (ssize_t)sizeof bytes);
    return (struct text){ bytes, (size_t)size };
}

static void overwrite(struct text bytes)
{
    const int fd = open(path.text, O_WRONLY | O_TRUNC);
    CHECK(output_write_fd(fd, bytes) && close(fd) == 0);
}

static void a_file_cut_anywhere_keeps_its_whole_entries_and_can_grow(void)
{
    path = check_new_file();
    const struct text bytes = write_entries(5);
    int previous = 0;
    for (size_t size = 0; size <= bytes.size; size++) {
        check_context("cut at %zu", size);
        overwrite((struct text){ bytes.data, size });
        struct journal *journal = open_shared();
        put(journal, 100);
        journal_close(journal);
        journal = open_shared();
        const int found = count_found(journal, 0, 5);
        CHECK(found == previous || found == previous + 1);
        CHECK_INT(found == 5, size == bytes.size);
        CHECK_INT(count_found(journal, 100, 1), 1);
        previous = found;
        journal_close(journal);
    }
}

static void a_damaged_byte_costs_one_entry(void)
{
    enum { SIGNATURE_SIZE = 16 };
    static struct buffer damaged;
    path = check_new_file();
    const struct text bytes = write_entries(5);
    struct random random = { 7 };
    for (size_t at = 0; at < bytes.size; at++) {
        check_context("byte %zu", at);
        damaged.size = 0;
        buffer_add_text(&damaged, bytes);
        damaged.data[at] = (char)(damaged.data[at] ^ (1 + random_below(&random, 255)));
        overwrite(buffer_text(&damaged));
        struct journal *journal;
        struct error err;
        CHECK_INT(journal_open(&journal, path.text, JOURNAL_SHARED, &err),
                  at < SIGNATURE_SIZE ? STATUS_INVALID : STATUS_OK);
        if (journal)
            CHECK_INT(count_found(journal, 0, 5), 4);
        journal_close(journal);
    }
}

static void processes_that_write_at_once_lose_nothing(void)
{
    enum { WRITERS = 3, EACH = 1000 };
    path = check_new_file();
    struct journal *reader = open_shared();
    fflush(stdout);
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() != 0)
            continue;
        struct journal *journal = open_shared();
        for (int i = 0; i < EACH; i++)
            put(journal, writer * EACH + i);
        _exit(0);
    }
    for (int writer = 0; writer < WRITERS; writer++) {
        count_found(reader, 0, WRITERS * EACH);
        wait(NULL);
    }
    CHECK_INT(count_found(reader, 0, WRITERS * EACH), WRITERS * EACH);
    journal_close(reader);
}

const struct test tests[] = {
    TEST(a_file_cut_anywhere_keeps_its_whole_entries_and_can_grow),
    TEST(a_damaged_byte_costs_one_entry),
    TEST(processes_that_write_at_once_lose_nothing),
    { 0 },
};
