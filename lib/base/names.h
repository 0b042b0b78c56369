/* A set of texts that numbers them in the order of first sight. Starts zeroed. */
#ifndef TABIYA_BASE_NAMES_H
#define TABIYA_BASE_NAMES_H

#include "base/arena.h"
#include "base/attributes.h"

struct names {
    struct text *items; /* copies, each followed by a NUL */
    size_t count;
    size_t capacity;
    uint32_t *slots; /* an item's number plus one; 0 for none */
    size_t slot_count;
    struct arena strings;
};

/* Sets `number` to the name's, which for a new one is the old count. False if memory ran out. */
MUST_USE bool names_add(struct names *names, struct text name, size_t *number);
bool names_find(const struct names *names, struct text name, size_t *number);
void names_release(struct names *names);

#endif
