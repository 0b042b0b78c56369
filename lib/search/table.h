/*
 * The transposition table, which threads share without locks: a slot holds its data and the key
 * mixed with that data, so a torn write matches no position.
 */
#ifndef TABIYA_SEARCH_TABLE_H
#define TABIYA_SEARCH_TABLE_H

#include "search/value.h"

enum search_bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };
enum { SEARCH_NO_INDEX = 4095, TABLE_WAYS = 4 };
_Static_assert((int)GAME_MAX_MOVES <= (int)SEARCH_NO_INDEX, "an index must fit in an entry");

struct search_entry {
    int value; /* a win counts its plies from this position */
    int eval;  /* as the game gave it, or VALUE_NONE */
    int depth;
    int best; /* an index into the moves as they are generated, or SEARCH_NO_INDEX */
    enum search_bound bound;
    bool on_line; /* it has been on a principal variation */
};

struct search_bucket {
    struct {
        _Atomic uint64_t check;
        _Atomic uint64_t data;
    } slots[TABLE_WAYS];
};

/* Each run has an age. Slots from before `first_age` count as empty, so clearing costs nothing. */
struct search_table {
    struct search_bucket *buckets;
    uint64_t count;
    unsigned first_age;
    unsigned age;
};

MUST_USE enum status search_table_open(struct search_table *table, int64_t mib, struct error *err);
void search_table_close(struct search_table *table);
void search_table_clear(struct search_table *table);
void search_table_begin_run(struct search_table *table);

/* For a position that is not there: no bound, no evaluation and no move. */
struct search_entry search_table_find(const struct search_table *table, uint64_t key);
void search_table_store(const struct search_table *table, uint64_t key, struct search_entry entry);

ALWAYS_INLINE struct search_bucket *search_bucket_of(const struct search_table *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->count >> 32];
}

/* Whether the entry's bound shows on which side of `mark` the true value lies. */
ALWAYS_INLINE bool search_entry_decides(const struct search_entry *entry, int mark)
{
    return entry->bound & (entry->value >= mark ? BOUND_LOWER : BOUND_UPPER);
}

#endif
