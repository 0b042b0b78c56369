/* The blocks of stored tables that were last read, in bounded memory that all threads share. */
#ifndef TABIYA_ENDGAME_CACHE_H
#define TABIYA_ENDGAME_CACHE_H

#include "endgame/file.h"

struct endgame_cache;

/* Memory is only touched as blocks are read. NULL if there is too little of it. */
struct endgame_cache *endgame_cache_new(size_t blocks, uint32_t block_size);
void endgame_cache_free(struct endgame_cache *cache);

/*
 * Reads one byte of a table, without locks. The caller numbers the blocks of all its files in one
 * series, in which this file's start at `first_block`; a cache as long as that never drops any.
 */
MUST_USE enum status endgame_cache_read(struct endgame_cache *cache,
                                        const struct endgame_file *file, size_t first_block,
                                        uint64_t index, uint8_t *byte, struct error *err);

#endif
