#include "perft/table.h"

#include <sys/mman.h>

#include "base/bounds.h"

enum status perft_table_init(struct perft_table *table, size_t mib, struct error *err)
{
    *table = (struct perft_table){ 0 };
    if (mib == 0)
        return STATUS_OK;
    void *memory = mmap(NULL, mib * MIB, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED)
        return error_set(err, STATUS_MEMORY, "there is no room for a hash table of %zu MiB", mib);
#ifdef MADV_HUGEPAGE
    /* With small pages, nearly every look-up would also miss the address cache. */
    madvise(memory, mib * MIB, MADV_HUGEPAGE);
#endif
    *table = (struct perft_table){ memory, mib * MIB / sizeof *table->buckets };
    return STATUS_OK;
}

void perft_table_release(struct perft_table *table)
{
    if (table->buckets)
        munmap(table->buckets, table->bucket_count * sizeof *table->buckets);
    *table = (struct perft_table){ 0 };
}
