#include "perft/table.h"

#include "base/bounds.h"
#include "base/memory.h"

enum status perft_table_init(struct perft_table *table, size_t mib, struct error *err)
{
    *table = (struct perft_table){ 0 };
    if (mib == 0)
        return STATUS_OK;
    void *memory = memory_map_table(mib * MIB);
    if (!memory)
        return error_set(err, STATUS_MEMORY, "there is no room for a hash table of %zu MiB", mib);
    *table = (struct perft_table){ memory, mib * MIB / sizeof *table->buckets };
    return STATUS_OK;
}

void perft_table_release(struct perft_table *table)
{
    memory_unmap_table(table->buckets, table->bucket_count * sizeof *table->buckets);
    *table = (struct perft_table){ 0 };
}
