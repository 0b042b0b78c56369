/*
 * Counts that have been made, for any number of threads and without locks. An entry is found by
 * one half of a fingerprint and verified by all 64 bits of the other, so a look-up takes a wrong
 * entry, or one that two threads wrote at once, with a chance of 4 in 2^64.
 */
#ifndef TABIYA_PERFT_TABLE_H
#define TABIYA_PERFT_TABLE_H

#include <stdatomic.h>

#include "game/counting.h"

enum { PERFT_BUCKET_ENTRIES = 4 };

struct perft_entry {
    _Atomic uint64_t seal; /* the check combined with the count, so that a torn pair fails it */
    _Atomic uint64_t count;
};

struct perft_bucket {
    struct perft_entry entries[PERFT_BUCKET_ENTRIES];
};

/* Zeroed, it is no table. It costs memory only where it is used. */
struct perft_table {
    struct perft_bucket *buckets;
    size_t bucket_count;
};

MUST_USE enum status perft_table_init(struct perft_table *table, size_t mib, struct error *err);
void perft_table_release(struct perft_table *table);

/* Where one position's count to one depth belongs. */
struct perft_slot {
    struct perft_bucket *bucket;
    uint64_t check;
};

static inline struct perft_slot perft_table_slot(const struct perft_table *table,
                                                 struct game_fingerprint print, int depth)
{
    const uint64_t salt = hash_scramble((uint64_t)depth);
    const size_t index =
        (size_t)((unsigned __int128)(print.place ^ salt) * table->bucket_count >> 64);
    return (struct perft_slot){ &table->buckets[index], print.check ^ salt };
}

static inline bool perft_slot_read(struct perft_slot slot, uint64_t *count)
{
    for (int i = 0; i < PERFT_BUCKET_ENTRIES; i++) {
        struct perft_entry *entry = &slot.bucket->entries[i];
        *count = atomic_load_explicit(&entry->count, memory_order_relaxed);
        if ((atomic_load_explicit(&entry->seal, memory_order_relaxed) ^ *count) == slot.check)
            return true;
    }
    return false;
}

/* Replaces the smallest count, which is the cheapest to make again. */
static inline void perft_slot_write(struct perft_slot slot, uint64_t count)
{
    struct perft_entry *victim = slot.bucket->entries;
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < PERFT_BUCKET_ENTRIES; i++) {
        struct perft_entry *entry = &slot.bucket->entries[i];
        const uint64_t held = atomic_load_explicit(&entry->count, memory_order_relaxed);
        victim = held < least ? entry : victim;
        least = held < least ? held : least;
    }
    atomic_store_explicit(&victim->seal, slot.check ^ count, memory_order_relaxed);
    atomic_store_explicit(&victim->count, count, memory_order_relaxed);
}

#endif
