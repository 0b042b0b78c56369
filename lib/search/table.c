#include "search/table.h"

#include <inttypes.h>

#include "base/bounds.h"
#include "base/memory.h"

enum { AGES = 1 << 10 };

static uint64_t pack(struct search_entry entry, unsigned age)
{
    return (uint64_t)(uint16_t)entry.value | (uint64_t)(uint16_t)entry.eval << 16 |
           (uint64_t)entry.best << 32 | (uint64_t)value_within(entry.depth, 0, 127) << 44 |
           (uint64_t)entry.bound << 51 | (uint64_t)entry.on_line << 53 | (uint64_t)age << 54;
}

static struct search_entry unpack(uint64_t data)
{
    return (struct search_entry){
        .value = (int16_t)data,
        .eval = (int16_t)(data >> 16),
        .best = (int)(data >> 32 & SEARCH_NO_INDEX),
        .depth = (int)(data >> 44 & 127),
        .bound = (enum search_bound)(data >> 51 & 3),
        .on_line = data >> 53 & 1,
    };
}

static unsigned age_of(uint64_t data)
{
    return (unsigned)(data >> 54);
}

static size_t size_of(const struct search_table *table)
{
    return table->count * sizeof *table->buckets;
}

enum status search_table_open(struct search_table *table, int64_t mib, struct error *err)
{
    *table = (struct search_table){ .count = (uint64_t)mib * MIB / sizeof *table->buckets,
                                    .first_age = 1,
                                    .age = 1 };
    void *memory = memory_map_table(size_of(table));
    if (!memory)
        return error_set(err, STATUS_MEMORY,
                         "there is no memory for a hash table of %" PRId64 " MiB", mib);
    table->buckets = memory;
    return STATUS_OK;
}

void search_table_close(struct search_table *table)
{
    memory_unmap_table(table->buckets, size_of(table));
    table->buckets = NULL;
}

/* Half of the ages are always left, so that what a game gets does not depend on those before it. */
void search_table_clear(struct search_table *table)
{
    if (++table->age >= AGES / 2) {
        memset(table->buckets, 0, size_of(table));
        table->age = 1;
    }
    table->first_age = table->age;
}

/* When the ages run out, runs share the last one: a wipe now would be on the clock. */
void search_table_begin_run(struct search_table *table)
{
    if (table->age - table->first_age < AGES / 2)
        table->age++;
}

ALWAYS_INLINE uint64_t load(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

struct search_entry search_table_find(const struct search_table *table, uint64_t key)
{
    const struct search_bucket *bucket = search_bucket_of(table, key);
    for (int way = 0; way < TABLE_WAYS; way++) {
        const uint64_t data = load(&bucket->slots[way].data);
        if ((load(&bucket->slots[way].check) ^ data) == key && age_of(data) >= table->first_age)
            return unpack(data);
    }
    return (struct search_entry){ .eval = VALUE_NONE, .best = SEARCH_NO_INDEX };
}

/* A much deeper result of this run is worth more than a bound from a shallow one. */
static bool is_worth_keeping(const struct search_table *table, uint64_t old,
                             struct search_entry entry)
{
    return age_of(old) == table->age && entry.bound != BOUND_EXACT &&
           unpack(old).depth > entry.depth + 3 + 2 * entry.on_line;
}

void search_table_store(const struct search_table *table, uint64_t key, struct search_entry entry)
{
    struct search_bucket *bucket = search_bucket_of(table, key);
    int chosen = 0;
    int least_worth = INT32_MAX;
    for (int way = 0; way < TABLE_WAYS; way++) {
        const uint64_t old = load(&bucket->slots[way].data);
        const bool empty = age_of(old) < table->first_age;
        if (!empty && (load(&bucket->slots[way].check) ^ old) == key) {
            if (is_worth_keeping(table, old, entry))
                return;
            entry.best = entry.best == SEARCH_NO_INDEX ? unpack(old).best : entry.best;
            chosen = way;
            break;
        }
        const int worth =
            empty ? INT32_MIN : unpack(old).depth - 4 * (int)(table->age - age_of(old));
        if (worth < least_worth) {
            least_worth = worth;
            chosen = way;
        }
    }
    const uint64_t data = pack(entry, table->age);
    atomic_store_explicit(&bucket->slots[chosen].data, data, memory_order_relaxed);
    atomic_store_explicit(&bucket->slots[chosen].check, key ^ data, memory_order_relaxed);
}
