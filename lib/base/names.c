#include "base/names.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/hash.h"

static uint32_t *slot_for(const struct names *names, struct text name)
{
    const size_t mask = names->slot_count - 1;
    size_t i = hash_add_text(0, name) & mask;
    while (names->slots[i] && !text_equals(names->items[names->slots[i] - 1], name))
        i = (i + 1) & mask;
    return &names->slots[i];
}

static bool double_slots(struct names *names)
{
    const size_t count = names->slot_count ? 2 * names->slot_count : 64;
    uint32_t *slots = count <= UINT32_MAX ? calloc(count, sizeof *slots) : NULL;
    if (!slots)
        return false;
    free(names->slots);
    names->slots = slots;
    names->slot_count = count;
    for (size_t i = 0; i < names->count; i++)
        *slot_for(names, names->items[i]) = (uint32_t)i + 1;
    return true;
}

bool names_add(struct names *names, struct text name, size_t *number)
{
    if (2 * names->count >= names->slot_count && !double_slots(names))
        return false;
    uint32_t *slot = slot_for(names, name);
    if (!*slot) {
        struct text *items =
            array_reserve(names->items, &names->capacity, names->count + 1, sizeof *items);
        if (!items)
            return false;
        names->items = items;
        items[names->count++] = arena_copy(&names->strings, name);
        *slot = (uint32_t)names->count;
    }
    *number = *slot - 1;
    return !names->strings.failed;
}

bool names_find(const struct names *names, struct text name, size_t *number)
{
    const uint32_t slot = names->count > 0 ? *slot_for(names, name) : 0;
    *number = slot - 1;
    return slot != 0;
}

void names_release(struct names *names)
{
    free(names->items);
    free(names->slots);
    arena_release(&names->strings);
    *names = (struct names){ 0 };
}
