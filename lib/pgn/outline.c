#include "pgn/outline.h"

static bool add_item(struct outline *outline, struct outline_item item)
{
    struct outline_item *items =
        array_reserve(outline->items, &outline->capacity, outline->count + 1, sizeof *items);
    if (!items)
        return false;
    outline->items = items;
    items[outline->count++] = item;
    return true;
}

static bool add_line(struct outline *outline, const struct pgn_game *game, pgn_index head,
                     struct game_position pos, int previous, int nesting)
{
    for (pgn_index at = game->nodes[head].next; at; at = game->nodes[at].next) {
        const struct game_position before = pos;
        const int index = (int)outline->count;
        struct outline_item item = { .node = at,
                                     .previous = previous,
                                     .plies = outline->items[previous].plies + 1,
                                     .nesting = nesting,
                                     .opens = nesting > 0 && at == game->nodes[head].next };
        *game->rules->write_and_play(&pos, game->nodes[at].move, GAME_NOTATION_SHORT, item.move) =
            '\0';
        if (!add_item(outline, item))
            return false;
        if (!item.opens)
            outline->items[previous].next = index;
        for (pgn_index note = game->nodes[at].first_note; note; note = game->notes[note].next) {
            if (game->notes[note].kind != PGN_VARIATION)
                continue;
            if (!add_line(outline, game, game->notes[note].variation, before, previous,
                          nesting + 1))
                return false;
            outline->items[outline->count - 1].closes++;
        }
        previous = index;
    }
    return true;
}

enum status outline_make(struct outline *outline, const struct pgn_game *game, struct error *err)
{
    outline->count = 0;
    return add_item(outline, (struct outline_item){ .node = PGN_MAIN_LINE }) &&
                   add_line(outline, game, PGN_MAIN_LINE, game->start, 0, 0)
               ? STATUS_OK
               : error_no_memory(err);
}

void outline_release(struct outline *outline)
{
    free(outline->items);
    *outline = (struct outline){ 0 };
}

int outline_moves(const struct outline *outline, const struct pgn_game *game, int item,
                  game_move *moves)
{
    for (int at = item; at > 0; at = outline->items[at].previous)
        moves[outline->items[at].plies - 1] = game->nodes[outline->items[at].node].move;
    return outline->items[item].plies;
}

int outline_move_from(const struct outline *outline, int item, int after)
{
    for (size_t i = (size_t)after + 1; i < outline->count; i++)
        if (outline->items[i].previous == item)
            return (int)i;
    return 0;
}

int outline_find(const struct outline *outline, pgn_index node)
{
    for (size_t i = 0; i < outline->count; i++)
        if (outline->items[i].node == node)
            return (int)i;
    return 0;
}

pgn_index outline_follow(const struct outline *outline, struct pgn_game *game, int item,
                         game_move move)
{
    for (int at = item; (at = outline_move_from(outline, item, at)) != 0;)
        if (game->nodes[outline->items[at].node].move == move)
            return outline->items[at].node;
    const struct outline_item *here = &outline->items[item];
    if (!here->next)
        return pgn_add_move(game, here->node, move);
    const pgn_index head = pgn_add_head(game);
    const pgn_index added = pgn_add_move(game, head, move);
    pgn_add_variation(game, outline->items[here->next].node, head);
    return added;
}
