/*
 * Values under keys, in a file that only grows. Each entry has its own checksums, so a crash or a
 * full disk costs at most the entry being written, and damage only the entries that it touches.
 * Threads may share a journal. Memory holds an index of some 32 bytes an entry, and no values.
 */
#ifndef TABIYA_IO_JOURNAL_H
#define TABIYA_IO_JOURNAL_H

#include "base/buffer.h"
#include "base/error.h"

struct journal;

struct journal_key {
    uint64_t words[2];
};

struct journal_key journal_key_of(struct text description);

enum journal_use {
    JOURNAL_SHARED,  /* other processes may use it at the same time, and their entries show */
    JOURNAL_PRIVATE, /* no other may, and only the entries that it had when opened can be read */
};

/* Makes the file if there is none, and refuses one of any other kind. Errors name it. */
MUST_USE enum status journal_open(struct journal **journal, const char *path, enum journal_use use,
                                  struct error *err);
void journal_close(struct journal *journal);

/* Replaces the contents of `value` with the key's latest. False if it has none that is sound. */
bool journal_get(struct journal *journal, struct journal_key key, struct buffer *value);

MUST_USE enum status journal_put(struct journal *journal, struct journal_key key, struct text value,
                                 struct error *err);

#endif
