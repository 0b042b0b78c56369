#include "io/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/clock.h"
#include "base/hash.h"
#include "io/crc.h"
#include "io/lock.h"
#include "io/output.h"
#include "io/stretch.h"

/*
 * The file is SIGNATURE, then entries. An entry is MARK, the key, the value's size and CRC-32, the
 * CRC-32 of all those, and the value.
 */
#define MAGIC "\x89Tabiya work\n"
#define SIGNATURE MAGIC "\x01\r\n"
#define MARK "\xf7job"
enum { KEY_AT = 4, SIZE_AT = 20, VALUE_SUM_AT = 24, HEAD_SUM_AT = 28, HEAD_SIZE = 32 };
enum { SIGNATURE_SIZE = sizeof SIGNATURE - 1, SYNC_EVERY_MS = 5000 };

struct slot {
    uint64_t word;  /* the key's first */
    uint64_t place; /* 0 if the slot is empty */
};

struct journal {
    int fd;
    enum journal_use use;
    char *path;
    pthread_mutex_t lock;
    uint64_t end; /* of the last whole entry that we know */
    struct slot *slots;
    size_t slot_count; /* a power of two */
    size_t used;
    struct buffer entry;
    int64_t synced_ms;
};

struct journal_key journal_key_of(struct text description)
{
    return (struct journal_key){ { hash_add_text(hash_scramble(1), description),
                                   hash_add_text(hash_scramble(2), description) } };
}

static struct slot *find_slot(struct slot *slots, size_t count, uint64_t word)
{
    size_t i = word & (count - 1);
    while (slots[i].place != 0 && slots[i].word != word)
        i = (i + 1) & (count - 1);
    return &slots[i];
}

/* An entry that finds no room in the index is only work to do again. */
static void index_entry(struct journal *journal, uint64_t word, uint64_t place)
{
    if (journal->used >= journal->slot_count / 4 * 3) {
        const size_t count = journal->slot_count > 0 ? 2 * journal->slot_count : 256;
        struct slot *slots = calloc(count, sizeof *slots);
        if (!slots)
            return;
        for (size_t i = 0; i < journal->slot_count; i++)
            if (journal->slots[i].place != 0)
                *find_slot(slots, count, journal->slots[i].word) = journal->slots[i];
        free(journal->slots);
        journal->slots = slots;
        journal->slot_count = count;
    }
    struct slot *slot = find_slot(journal->slots, journal->slot_count, word);
    journal->used += slot->place == 0;
    *slot = (struct slot){ word, place };
}

static bool read_at(const struct journal *journal, uint64_t place, char *out, size_t size)
{
    return stretch_read(journal->fd, place, out, size) == STATUS_OK;
}

static bool is_head(const char *head)
{
    return memcmp(head, MARK, KEY_AT) == 0 &&
           bytes_fixed_at(head + HEAD_SUM_AT, 4) == crc_add(0, (struct text){ head, HEAD_SUM_AT });
}

/*
 * Indexes the entries past `end`, stepping over damage. It stops before an entry that the file
 * does not hold in full, which was cut off or is still being written. False leaves errno set.
 */
static bool catch_up(struct journal *journal, uint64_t *file_size)
{
    struct stat about;
    if (fstat(journal->fd, &about) != 0)
        return false;
    *file_size = (uint64_t)about.st_size;
    if (*file_size < journal->end)
        journal->end = SIGNATURE_SIZE;
    for (uint64_t place = journal->end; place + HEAD_SIZE <= *file_size;) {
        char window[512];
        const size_t size = *file_size - place < sizeof window ? *file_size - place : sizeof window;
        if (!read_at(journal, place, window, size))
            return false;
        size_t at = 0;
        while (at + HEAD_SIZE <= size && !is_head(window + at))
            at++;
        place += at;
        if (at + HEAD_SIZE > size)
            continue;
        const uint64_t next = place + HEAD_SIZE + bytes_fixed_at(window + at + SIZE_AT, 4);
        if (next > *file_size)
            break;
        index_entry(journal, bytes_fixed_at(window + at + KEY_AT, 8), place);
        journal->end = place = next;
    }
    return true;
}

static bool read_entry(const struct journal *journal, struct journal_key key, struct buffer *value)
{
    if (journal->slot_count == 0)
        return false;
    const uint64_t place = find_slot(journal->slots, journal->slot_count, key.words[0])->place;
    char head[HEAD_SIZE];
    if (place == 0 || !read_at(journal, place, head, HEAD_SIZE) || !is_head(head) ||
        bytes_fixed_at(head + KEY_AT, 8) != key.words[0] ||
        bytes_fixed_at(head + KEY_AT + 8, 8) != key.words[1])
        return false;
    const size_t size = bytes_fixed_at(head + SIZE_AT, 4);
    char *room = buffer_reserve(value, size);
    if (!room || !read_at(journal, place + HEAD_SIZE, room, size) ||
        crc_add(0, (struct text){ room, size }) != bytes_fixed_at(head + VALUE_SUM_AT, 4))
        return false;
    value->size = size;
    return true;
}

bool journal_get(struct journal *journal, struct journal_key key, struct buffer *value)
{
    uint64_t file_size;
    buffer_clear(value);
    pthread_mutex_lock(&journal->lock);
    if (journal->use == JOURNAL_SHARED)
        catch_up(journal, &file_size);
    const bool found = read_entry(journal, key, value);
    pthread_mutex_unlock(&journal->lock);
    return found;
}

/* A file system without locks must do without: the checksums still keep out wrong answers. */
static void begin_turn(const struct journal *journal)
{
    if (journal->use == JOURNAL_SHARED)
        lock_wait(journal->fd);
}

static void end_turn(const struct journal *journal)
{
    if (journal->use == JOURNAL_SHARED)
        lock_drop(journal->fd);
}

/* For the holder of the lock: removes what a writer that died left of its entry. */
static bool mend(struct journal *journal)
{
    uint64_t size;
    if (!catch_up(journal, &size))
        return false;
    if (size < SIGNATURE_SIZE)
        return ftruncate(journal->fd, 0) == 0 && output_write_fd(journal->fd, text_of(SIGNATURE));
    return size == journal->end || ftruncate(journal->fd, (off_t)journal->end) == 0;
}

static void compose(struct buffer *entry, struct journal_key key, struct text value)
{
    buffer_clear(entry);
    buffer_add(entry, MARK);
    bytes_add_fixed(entry, key.words[0], 8);
    bytes_add_fixed(entry, key.words[1], 8);
    bytes_add_fixed(entry, value.size, 4);
    bytes_add_fixed(entry, crc_add(0, value), 4);
    bytes_add_fixed(entry, crc_add(0, buffer_text(entry)), 4);
    buffer_add_text(entry, value);
}

static enum status append(struct journal *journal, struct error *err)
{
    if (!mend(journal) || !output_write_fd(journal->fd, buffer_text(&journal->entry)))
        return error_cannot_write(err, journal->path);
    /* A shared journal indexes the entry when it next catches up. */
    if (journal->use == JOURNAL_PRIVATE)
        journal->end += journal->entry.size;
    return STATUS_OK;
}

enum status journal_put(struct journal *journal, struct journal_key key, struct text value,
                        struct error *err)
{
    pthread_mutex_lock(&journal->lock);
    compose(&journal->entry, key, value);
    begin_turn(journal);
    const enum status status = journal->entry.failed ? error_no_memory(err) : append(journal, err);
    end_turn(journal);
    const bool due = clock_ms() - journal->synced_ms >= SYNC_EVERY_MS;
    if (due)
        journal->synced_ms = clock_ms();
    pthread_mutex_unlock(&journal->lock);
    /* Only a power cut needs this, so it is not worth a wait for every entry. */
    if (due)
        fsync(journal->fd);
    return status;
}

/* A process that was just killed may take a moment to let go. */
static bool claim(const struct journal *journal)
{
    enum { TRIES = 50, PAUSE_MS = 10 };
    for (int i = 0; i < TRIES; i++) {
        if (lock_try(journal->fd)) {
            struct stat about;
            return fstat(journal->fd, &about) == 0 && about.st_nlink > 0;
        }
        poll(NULL, 0, PAUSE_MS);
    }
    return false;
}

static enum status check_signature(const struct journal *journal, struct error *err)
{
    char start[SIGNATURE_SIZE];
    struct stat about;
    const bool regular = fstat(journal->fd, &about) == 0 && S_ISREG(about.st_mode);
    const ssize_t size = regular ? pread(journal->fd, start, sizeof start, 0) : -1;
    if (size >= 0 && memcmp(start, SIGNATURE, (size_t)size) == 0)
        return STATUS_OK;
    const bool ours = size > 0 && text_starts((struct text){ start, (size_t)size }, MAGIC);
    return error_set(err, STATUS_INVALID, "%s %s, and is left as it is", journal->path,
                     ours ? "was written by another version of Tabiya"
                          : "is not a file of Tabiya's finished work");
}

static enum status open_file(struct journal *journal, struct error *err)
{
    journal->fd = open(journal->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (journal->fd < 0)
        return error_cannot_write(err, journal->path);
    if (journal->use == JOURNAL_PRIVATE && !claim(journal))
        return error_set(err, STATUS_IO, "%s is in use by another run", journal->path);
    begin_turn(journal);
    enum status status = check_signature(journal, err);
    if (status == STATUS_OK && !mend(journal)) {
        status = error_cannot_write(err, journal->path);
        if (lseek(journal->fd, 0, SEEK_END) < SIGNATURE_SIZE)
            unlink(journal->path);
    }
    end_turn(journal);
    return status;
}

enum status journal_open(struct journal **journal, const char *path, enum journal_use use,
                         struct error *err)
{
    struct journal *self = malloc(sizeof *self);
    *journal = NULL;
    if (!self)
        return error_no_memory(err);
    *self = (struct journal){ .fd = -1,
                              .use = use,
                              .path = strdup(path),
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .end = SIGNATURE_SIZE,
                              .synced_ms = clock_ms() };
    const enum status status = self->path ? open_file(self, err) : error_no_memory(err);
    if (status == STATUS_OK)
        *journal = self;
    else
        journal_close(self);
    return status;
}

void journal_close(struct journal *journal)
{
    if (!journal)
        return;
    if (journal->fd >= 0)
        close(journal->fd);
    pthread_mutex_destroy(&journal->lock);
    buffer_release(&journal->entry);
    free(journal->slots);
    free(journal->path);
    free(journal);
}
