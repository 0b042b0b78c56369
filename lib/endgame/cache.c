#include "endgame/cache.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/*
 * A slot's stamp holds the number of its block plus one, and above that a count of its fillings,
 * which is odd during one. A reader that finds the same stamp after reading has read that block.
 * The words carry the ordering themselves, because ThreadSanitizer cannot follow a fence.
 */
enum { FILLINGS_SHIFT = 32 };
#define ONE_FILLING (UINT64_C(1) << FILLINGS_SHIFT)

struct endgame_cache {
    size_t slot_count;
    uint32_t block_size;
    _Atomic uint64_t *stamps;
    _Atomic uint64_t *words;
};

struct endgame_cache *endgame_cache_new(size_t blocks, uint32_t block_size)
{
    struct endgame_cache *cache = malloc(sizeof *cache);
    if (!cache)
        return NULL;
    blocks += blocks == 0;
    *cache = (struct endgame_cache){ blocks, block_size, calloc(blocks, sizeof *cache->stamps),
                                     calloc(blocks, block_size) };
    if (cache->stamps && cache->words)
        return cache;
    endgame_cache_free(cache);
    return NULL;
}

void endgame_cache_free(struct endgame_cache *cache)
{
    if (!cache)
        return;
    free((void *)cache->stamps);
    free((void *)cache->words);
    free(cache);
}

/* Gives way to any other thread that has touched the slot since `stamp` was read. */
static void keep(struct endgame_cache *cache, size_t slot, uint64_t stamp, uint32_t tag,
                 const uint64_t *block)
{
    if ((stamp & ONE_FILLING) ||
        !atomic_compare_exchange_strong(&cache->stamps[slot], &stamp, stamp + ONE_FILLING))
        return;
    const size_t count = cache->block_size / 8;
    _Atomic uint64_t *words = &cache->words[slot * count];
    for (size_t i = 0; i < count; i++)
        atomic_store_explicit(&words[i], block[i], memory_order_release);
    atomic_store(&cache->stamps[slot], ((stamp >> FILLINGS_SHIFT) + 2) << FILLINGS_SHIFT | tag);
}

static NEVER_INLINE enum status fetch(struct endgame_cache *cache, const struct endgame_file *file,
                                      size_t first_block, uint64_t index, uint8_t *byte,
                                      struct error *err)
{
    const size_t number = (size_t)(index / cache->block_size);
    const size_t slot = (first_block + number) % cache->slot_count;
    uint64_t block[ENDGAME_LARGEST_BLOCK / 8];
    memset(block, 0, cache->block_size);
    if (endgame_file_read_block(file, number, (uint8_t *)block, err) != STATUS_OK)
        return err->code;
    *byte = ((const uint8_t *)block)[index % cache->block_size];
    keep(cache, slot, atomic_load(&cache->stamps[slot]), (uint32_t)(first_block + number + 1),
         block);
    return STATUS_OK;
}

enum status endgame_cache_read(struct endgame_cache *cache, const struct endgame_file *file,
                               size_t first_block, uint64_t index, uint8_t *byte, struct error *err)
{
    const size_t number = first_block + (size_t)(index / cache->block_size);
    const size_t slot = number % cache->slot_count;
    const size_t at = slot * cache->block_size + (size_t)(index % cache->block_size);
    const uint64_t stamp = atomic_load_explicit(&cache->stamps[slot], memory_order_acquire);
    if ((uint32_t)stamp == number + 1 && !(stamp & ONE_FILLING)) {
        const uint64_t word = atomic_load_explicit(&cache->words[at / 8], memory_order_acquire);
        *byte = ((const uint8_t *)&word)[at % 8];
        if (atomic_load_explicit(&cache->stamps[slot], memory_order_relaxed) == stamp)
            return STATUS_OK;
    }
    return fetch(cache, file, first_block, index, byte, err);
}
