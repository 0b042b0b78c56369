#include "pgn/tag_index.h"

#include <stdlib.h>

#include "base/hash.h"

enum { FEW_TAGS = 32 };

static uint32_t *slot_for(const struct pgn_tag_index *index, const struct pgn_game *game,
                          struct text name)
{
    const size_t mask = index->slot_count - 1;
    uint64_t hash = 0;
    for (size_t i = 0; i < name.size; i++)
        hash = hash_add(hash, (unsigned char)char_to_lower(name.data[i]));
    size_t i = hash & mask;
    while (index->slots[i] && !text_equals_any_case(game->tags[index->slots[i] - 1].name, name))
        i = (i + 1) & mask;
    return &index->slots[i];
}

static bool make_room(struct pgn_tag_index *index, size_t tag_count)
{
    if (2 * tag_count <= index->slot_count)
        return true;
    size_t slot_count = FEW_TAGS;
    while (slot_count < 2 * tag_count)
        slot_count *= 2;
    pgn_tag_index_release(index);
    index->slots = calloc(slot_count, sizeof *index->slots);
    index->slot_count = index->slots ? slot_count : 0;
    return index->slots != NULL;
}

void pgn_tag_index_update(struct pgn_tag_index *index, const struct pgn_game *game)
{
    if (game->tag_count - index->count <= FEW_TAGS || !make_room(index, game->tag_count))
        return;
    for (; index->count < game->tag_count; index->count++) {
        uint32_t *slot = slot_for(index, game, game->tags[index->count].name);
        if (!*slot)
            *slot = (uint32_t)index->count + 1;
    }
}

struct pgn_tag *pgn_tag_index_find(const struct pgn_tag_index *index, const struct pgn_game *game,
                                   struct text name)
{
    const uint32_t slot = index->count > 0 ? *slot_for(index, game, name) : 0;
    for (size_t i = slot ? slot - 1 : index->count; i < game->tag_count; i++)
        if (text_equals_any_case(game->tags[i].name, name))
            return &game->tags[i];
    return NULL;
}

void pgn_tag_index_release(struct pgn_tag_index *index)
{
    free(index->slots);
    *index = (struct pgn_tag_index){ 0 };
}
