/* Copies of text that stay where they are until all are dropped at once. Starts zeroed. */
#ifndef TABIYA_BASE_ARENA_H
#define TABIYA_BASE_ARENA_H

#include "base/text.h"

struct arena {
    struct arena_block *newest;
    bool failed; /* memory ran out since the last arena_clear */
};

/* The copy is followed by a NUL. It is empty if memory ran out. */
struct text arena_copy(struct arena *arena, struct text text);

/* Drops every copy and keeps a block for reuse. */
void arena_clear(struct arena *arena);
void arena_release(struct arena *arena);

#endif
