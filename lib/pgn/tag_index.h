/* Finding many tags of one game by name, in a time that does not grow with their number. */
#ifndef TABIYA_PGN_TAG_INDEX_H
#define TABIYA_PGN_TAG_INDEX_H

#include "pgn/tree.h"

/* Starts zeroed. It covers the game's first `count` tags, and the rest are searched one by one. */
struct pgn_tag_index {
    uint32_t *slots; /* a tag's place plus one; 0 for none */
    size_t slot_count;
    size_t count;
};

/* Takes in the tags that were added since the last call, unless they are few or memory is short. */
void pgn_tag_index_update(struct pgn_tag_index *index, const struct pgn_game *game);

/* As pgn_find_tag. */
struct pgn_tag *pgn_tag_index_find(const struct pgn_tag_index *index, const struct pgn_game *game,
                                   struct text name);

/* Leaves it zeroed, as it must be again once a tag has been removed. */
void pgn_tag_index_release(struct pgn_tag_index *index);

#endif
