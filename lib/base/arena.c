#include "base/arena.h"

#include <stdlib.h>

enum { BLOCK_SIZE = 32 * 1024 };

struct arena_block {
    struct arena_block *older;
    size_t used;
    size_t capacity;
    char bytes[];
};

static struct arena_block *block_with_room(struct arena *arena, size_t size)
{
    if (arena->newest && arena->newest->capacity - arena->newest->used >= size)
        return arena->newest;
    const size_t capacity = size > BLOCK_SIZE ? size : BLOCK_SIZE;
    struct arena_block *block = malloc(sizeof *block + capacity);
    if (block) {
        *block = (struct arena_block){ .older = arena->newest, .capacity = capacity };
        arena->newest = block;
    }
    return block;
}

struct text arena_copy(struct arena *arena, struct text text)
{
    if (text.size == 0)
        return text_of("");
    struct arena_block *block = block_with_room(arena, text.size + 1);
    if (!block) {
        arena->failed = true;
        return text_of("");
    }
    char *copy = memcpy(block->bytes + block->used, text.data, text.size);
    copy[text.size] = '\0';
    block->used += text.size + 1;
    return (struct text){ copy, text.size };
}

void arena_clear(struct arena *arena)
{
    arena->failed = false;
    while (arena->newest && arena->newest->older) {
        struct arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
    if (arena->newest)
        arena->newest->used = 0;
}

void arena_release(struct arena *arena)
{
    arena_clear(arena);
    free(arena->newest);
    arena->newest = NULL;
}
