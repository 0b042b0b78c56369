#include "annotate/branches.h"

#include <stdlib.h>

#include "annotate/verdict.h"
#include "base/bounds.h"

static bool add(struct branches *branches, struct review_branch branch)
{
    struct review_branch *items =
        array_reserve(branches->items, &branches->capacity, branches->count + 1, sizeof *items);
    if (!items)
        return false;
    branches->items = items;
    items[branches->count++] = branch;
    return true;
}

/* Adds what grows from the branch that was added last, which starts at `pos`. */
static bool add_offshoots(struct branches *branches, const struct pgn_game *game,
                          struct game_position pos, int depth)
{
    const size_t parent = branches->count - 1;
    int ply = branches->items[parent].ply;
    /* A verdict needs room for a variation of its own. */
    if (depth + 2 > LIMIT_VARIATION_DEPTH)
        return true;
    for (pgn_index node = game->nodes[branches->items[parent].head].next; node;
         node = game->nodes[node].next, ply++) {
        struct verdict verdict;
        verdict_find(game, node, &pos, &verdict);
        for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
            if (game->notes[i].kind != PGN_VARIATION || i == verdict.variation)
                continue;
            const struct review_branch branch = { game->notes[i].variation, ply, parent };
            if (!add(branches, branch) || !add_offshoots(branches, game, pos, depth + 1))
                return false;
        }
        game->rules->play(&pos, game->nodes[node].move);
    }
    return true;
}

enum status branches_list(struct branches *branches, const struct pgn_game *game, bool variations,
                          struct error *err)
{
    branches->count = 0;
    const bool listed = add(branches, (struct review_branch){ .head = PGN_MAIN_LINE }) &&
                        (!variations || add_offshoots(branches, game, game->start, 0));
    return listed ? STATUS_OK : error_no_memory(err);
}

void branches_release(struct branches *branches)
{
    free(branches->items);
    *branches = (struct branches){ 0 };
}
