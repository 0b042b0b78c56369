/* The stored form of endgame tables, and the checkers databases' index and checks. */
#include <fcntl.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/random.h"
#include "base/spread.h"
#include "check.h"
#include "endgame/cache.h"
#include "endgame/checkers_solve.h"

enum { BLOCK_SIZE = 64, TABLE_SIZE = 70 * BLOCK_SIZE + 5 };
static const struct endgame_shape shape = { "test", "test", TABLE_SIZE, BLOCK_SIZE };

struct stored {
    struct check_path folder;
    char path[sizeof(struct check_path) + 16];
    uint8_t table[TABLE_SIZE];
};

/* Some blocks shrink, and some cannot. */
static void store(struct stored *stored)
{
    struct random random = { 1 };
    for (int i = 0; i < TABLE_SIZE; i++)
        stored->table[i] =
            (uint8_t)(i / BLOCK_SIZE % 8 ? i / BLOCK_SIZE : random_below(&random, 256));
    stored->folder = check_new_folder();
    snprintf(stored->path, sizeof stored->path, "%s/test.table", stored->folder.text);
    const uint64_t notes[ENDGAME_NOTES] = { 7, UINT64_MAX };
    struct error err;
    CHECK_OK(endgame_file_write(stored->folder.text, &shape, notes, stored->table, 2, &err), err);
}

static enum status read_back(const struct stored *stored)
{
    static uint8_t table[TABLE_SIZE];
    struct endgame_file *file;
    struct error err;
    enum status status = endgame_file_open(&file, stored->folder.text, &shape, &err);
    if (status == STATUS_OK)
        status = endgame_file_load(stored->folder.text, &shape, table, 1, &err);
    CHECK(status != STATUS_OK ||
          (memcmp(table, stored->table, TABLE_SIZE) == 0 && file->notes[1] == UINT64_MAX));
    endgame_file_close(file);
    return status;
}

static void any_changed_byte_and_any_cut_is_noticed(void)
{
    static struct stored stored;
    store(&stored);
    CHECK_INT(read_back(&stored), STATUS_OK);
    const int fd = open(stored.path, O_RDWR);
    const off_t size = lseek(fd, 0, SEEK_END);
    for (off_t at = 0; at < size; at++) {
        check_context("byte %d", (int)at);
        uint8_t byte = 0;
        CHECK(pread(fd, &byte, 1, at) == 1);
        const uint8_t changed = (uint8_t)(byte ^ 1 << at % 8);
        CHECK(pwrite(fd, &changed, 1, at) == 1);
        CHECK_INT(read_back(&stored), STATUS_DAMAGED);
        CHECK(pwrite(fd, &byte, 1, at) == 1);
    }
    for (off_t left = size - 1; left >= 0; left--) {
        CHECK(ftruncate(fd, left) == 0);
        CHECK_INT(read_back(&stored), STATUS_DAMAGED);
    }
    close(fd);
    unlink(stored.path);
    CHECK_INT(read_back(&stored), STATUS_END);
}

struct reading {
    struct stored stored;
    struct endgame_file *file;
    struct endgame_cache *cache;
    atomic_int right;
};

static void read_at_random(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    struct reading *reading = context;
    for (size_t i = first; i < end; i++) {
        const uint64_t index = TABLE_SIZE - 1 - hash_scramble(i) % (5 * BLOCK_SIZE);
        uint8_t byte;
        struct error err;
        reading->right +=
            endgame_cache_read(reading->cache, reading->file, 9, index, &byte, &err) == STATUS_OK &&
            byte == reading->stored.table[index];
    }
}

static void threads_that_fight_over_a_small_cache_read_the_right_bytes(void)
{
    enum { READS = 100000 };
    static struct reading reading;
    struct error err;
    store(&reading.stored);
    CHECK_OK(endgame_file_open(&reading.file, reading.stored.folder.text, &shape, &err), err);
    unlink(reading.stored.path);
    reading.cache = endgame_cache_new(3, BLOCK_SIZE);
    CHECK_OK(spread_work(read_at_random, &reading, READS, 999, 4, &err), err);
    CHECK_INT(reading.right, READS);
    endgame_cache_free(reading.cache);
    endgame_file_close(reading.file);
}

static void each_index_of_a_slice_is_one_board_of_its_material(void)
{
    struct checkers_slice slices[CHECKERS_MOST_SLICES];
    struct random random = { 2 };
    CHECK_INT(checkers_list_slices(CHECKERS_TABLE_PIECES, slices), CHECKERS_MOST_SLICES);
    for (int i = 0; i < CHECKERS_MOST_SLICES; i++)
        for (int round = 0; round < 500; round++) {
            const size_t size = checkers_slice_size(slices[i]);
            const size_t index = round == 0 ? size - 1 : random_next(&random) % size;
            struct checkers_board board;
            check_context("slice %d, index %zu", i, index);
            if (!checkers_board_at(slices[i], index, &board))
                continue;
            CHECK_INT(checkers_slice_id(checkers_slice_of(&board)), checkers_slice_id(slices[i]));
            CHECK_INT(checkers_index_of(slices[i], &board), index);
        }
}

static void a_wrong_entry_fails_verification(void)
{
    static struct checkers_shelf shelf;
    static endgame_entry entries[32 * 31];
    const struct checkers_slice kings = { .kings = 1, .other_kings = 1 };
    struct error err;
    shelf.slices[checkers_slice_id(kings)] = entries;
    CHECK_OK(checkers_solve_slice(&shelf, kings, 2, &err), err);
    CHECK_OK(checkers_verify_slice(&shelf, kings, 2, &err), err);
    for (size_t i = 0; i < COUNT_OF(entries); i += 7) {
        entries[i] += 2;
        CHECK_INT(checkers_verify_slice(&shelf, kings, 2, &err), STATUS_DAMAGED);
        entries[i] -= 2;
    }
}

const struct test tests[] = {
    TEST(any_changed_byte_and_any_cut_is_noticed),
    TEST(threads_that_fight_over_a_small_cache_read_the_right_bytes),
    TEST(each_index_of_a_slice_is_one_board_of_its_material),
    TEST(a_wrong_entry_fails_verification),
    { 0 },
};
