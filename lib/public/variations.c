/* Games made from another: its copy, and each of its variations. */
#include "public/game.h"

/* Adds the notes of `node` and the moves after it, with all that hangs on them, at `last`. */
static void copy_line(struct pgn_game *to, pgn_index last, const struct pgn_game *from,
                      pgn_index node)
{
    while (!to->failed) {
        for (pgn_index i = from->nodes[node].first_note; i; i = from->notes[i].next) {
            struct pgn_note note = from->notes[i];
            if (note.kind == PGN_VARIATION) {
                note.variation = pgn_add_head(to);
                copy_line(to, note.variation, from, from->notes[i].variation);
            }
            pgn_add_note(to, last, note);
        }
        node = from->nodes[node].next;
        if (!node)
            return;
        last = pgn_add_move(to, last, from->nodes[node].move);
    }
}

/* The first `plies` moves, bare, and then the line at `head`. Null if memory has run out. */
static tabiya_game *branch(const tabiya_game *game, int plies, pgn_index head)
{
    tabiya_game *made = tabiya_game_new();
    if (!made)
        return NULL;
    const struct pgn_game *from = &game->tree;
    struct pgn_game *to = &made->tree;
    to->start = from->start;
    to->tag_count = 0;
    for (size_t i = 0; i < from->tag_count; i++)
        pgn_add_tag(to, from->tags[i].name, from->tags[i].value);
    if (head == PGN_MAIN_LINE)
        to->result = from->result;
    else
        pgn_remove_tag(to, "Result");
    pgn_index last = PGN_MAIN_LINE;
    for (int ply = 1; ply <= plies; ply++)
        last = pgn_add_move(to, last, public_move_at(game, ply));
    copy_line(to, last, from, head);
    struct error ignored;
    if (!to->failed && public_adopt_tree(made, &ignored) == STATUS_OK)
        return made;
    tabiya_game_free(made);
    return NULL;
}

tabiya_game *tabiya_game_copy(const tabiya_game *game)
{
    tabiya_game *copy = branch(game, 0, PGN_MAIN_LINE);
    if (copy)
        copy->warnings = game->warnings;
    return copy;
}

/* Counts the variations of a move. If it meets the one at `index`, it stops there with its head. */
static int seek_variation(const tabiya_game *game, int ply, int index, pgn_index *head)
{
    if (!public_has_ply(game, ply))
        return 0;
    const struct pgn_note *notes = game->tree.notes;
    int count = 0;
    for (pgn_index i = game->tree.nodes[game->steps[ply].node].first_note; i; i = notes[i].next) {
        if (notes[i].kind == PGN_VARIATION && count++ == index) {
            *head = notes[i].variation;
            break;
        }
    }
    return count;
}

int tabiya_game_variations(const tabiya_game *game, int ply)
{
    pgn_index unused;
    return seek_variation(game, ply, -1, &unused);
}

tabiya_status tabiya_game_load_variation(tabiya_game *game, const tabiya_game *source, int ply,
                                         int index, tabiya_error *error)
{
    pgn_index head = PGN_NONE;
    const int count = seek_variation(source, ply, index, &head);
    if (!head)
        return public_refuse(error, "there is no variation at index %d; ply %d has %d", index, ply,
                             count);
    tabiya_game *made = branch(source, ply - 1, head);
    if (!made)
        return public_no_memory(error);
    public_take_over(game, made);
    tabiya_game_free(made);
    return TABIYA_OK;
}
