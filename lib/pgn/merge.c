#include "pgn/merge.h"

#include "base/bounds.h"
#include "base/fields.h"
#include "pgn/edit.h"
#include "pgn/tag_index.h"

struct merger {
    struct pgn_game *tree;
    struct names *comments;
    const struct pgn_game *game;
    int most_plies;
    bool too_deep;
};

/* A node of the tree, after which moves are added. */
struct place {
    pgn_index node;
    int plies;
    int depth;
};

enum status pgn_merge_start(struct pgn_merging *merging, const struct pgn_game *first,
                            struct error *err)
{
    struct pgn_game *tree = &merging->tree;
    if (pgn_game_clear(tree, err) != STATUS_OK)
        return err->code;
    tree->rules = first->rules;
    tree->start = first->start;
    tree->result = first->result;
    for (size_t i = 0; i < first->tag_count; i++)
        pgn_add_tag(tree, pgn_keep(tree, first->tags[i].name),
                    pgn_keep(tree, first->tags[i].value));
    return pgn_game_status(tree, err);
}

static void add_comment(struct merger *merger, pgn_index node, struct text comment)
{
    struct buffer *entry = &merger->tree->scratch;
    size_t number;
    entry->size = 0;
    fields_add_number(entry, node);
    buffer_add_text(entry, comment);
    merger->tree->failed |=
        entry->failed || !names_add(merger->comments, buffer_text(entry), &number);
}

/* The place after `move`, which is added if the tree does not have it there yet. */
static struct place follow(struct merger *merger, struct place from, game_move move)
{
    struct pgn_game *tree = merger->tree;
    const pgn_index next = tree->nodes[from.node].next;
    if (!next || tree->nodes[next].move == move)
        return (struct place){ next ? next : pgn_add_move(tree, from.node, move), from.plies + 1,
                               from.depth };
    merger->too_deep |= from.depth == LIMIT_VARIATION_DEPTH;
    struct place aside = { .plies = from.plies + 1, .depth = from.depth + 1 };
    for (pgn_index i = tree->nodes[next].first_note; i; i = tree->notes[i].next) {
        aside.node = tree->notes[i].kind == PGN_VARIATION
                         ? tree->nodes[tree->notes[i].variation].next
                         : PGN_NONE;
        if (aside.node && tree->nodes[aside.node].move == move)
            return aside;
    }
    const pgn_index head = pgn_add_head(tree);
    aside.node = pgn_add_move(tree, head, move);
    pgn_add_variation(tree, next, head);
    return aside;
}

static struct place merge_line(struct merger *merger, pgn_index head, struct place place);

static void merge_notes(struct merger *merger, pgn_index node, struct place before,
                        pgn_index target)
{
    const struct pgn_game *game = merger->game;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        const struct pgn_note *note = &game->notes[i];
        if (note->kind == PGN_COMMENT)
            add_comment(merger, target, note->comment);
        else if (note->kind == PGN_GLYPH && !pgn_find_glyph(merger->tree, target, note->glyph))
            pgn_add_glyph(merger->tree, target, note->glyph);
        else if (note->kind == PGN_VARIATION)
            merge_line(merger, note->variation, before);
    }
}

/* So that a variation which starts with the same move cannot take the line's place. */
static void lay_moves(struct merger *merger, pgn_index head, struct place place)
{
    const struct pgn_game *game = merger->game;
    for (pgn_index node = game->nodes[head].next; node && place.plies < merger->most_plies;
         node = game->nodes[node].next)
        place = follow(merger, place, game->nodes[node].move);
}

/* Returns where the line ends. */
static struct place merge_line(struct merger *merger, pgn_index head, struct place place)
{
    const struct pgn_game *game = merger->game;
    lay_moves(merger, head, place);
    if (head == PGN_MAIN_LINE)
        merge_notes(merger, head, place, PGN_MAIN_LINE);
    for (pgn_index node = game->nodes[head].next; node && place.plies < merger->most_plies;
         node = game->nodes[node].next) {
        const struct place after = follow(merger, place, game->nodes[node].move);
        /* The variation may be no variation in the tree, so its opening words follow its move. */
        if (head != PGN_MAIN_LINE && node == game->nodes[head].next)
            merge_notes(merger, head, place, after.node);
        merge_notes(merger, node, place, after.node);
        place = after;
    }
    return place;
}

static void keep_shared_tags(struct pgn_game *tree, const struct pgn_game *game)
{
    struct pgn_tag_index index = { 0 };
    pgn_tag_index_update(&index, game);
    size_t kept = 0;
    for (size_t i = 0; i < tree->tag_count; i++) {
        const struct pgn_tag *other = pgn_tag_index_find(&index, game, tree->tags[i].name);
        if (pgn_is_setup_tag(tree->tags[i].name) ||
            (other && text_equals(other->value, tree->tags[i].value)))
            tree->tags[kept++] = tree->tags[i];
    }
    tree->tag_count = kept;
    pgn_tag_index_release(&index);
    if (tree->result != game->result)
        tree->result = PGN_UNFINISHED;
}

enum status pgn_merge(struct pgn_merging *merging, const struct pgn_game *game, struct text label,
                      int most_plies, struct error *err)
{
    struct pgn_game *tree = &merging->tree;
    struct merger merger = { tree, &merging->comments, game, most_plies, false };
    const struct place end =
        merge_line(&merger, PGN_MAIN_LINE, (struct place){ PGN_MAIN_LINE, 0, 0 });
    if (label.size > 0 && end.plies == pgn_line_length(game, PGN_MAIN_LINE))
        add_comment(&merger, end.node, pgn_tidy_comment(tree, label));
    keep_shared_tags(tree, game);
    if (merger.too_deep)
        return error_set(err, STATUS_INVALID,
                         "the merged variations would be nested past the limit of %d",
                         LIMIT_VARIATION_DEPTH);
    return pgn_game_status(tree, err);
}

/* The head may hold only one comment. An earlier merge may have joined the same words into it. */
static void join_head_comments(struct pgn_game *tree, const struct names *comments)
{
    enum { SEARCHED_SIZE = 16 * 1024 };
    struct buffer *joined = &tree->scratch;
    joined->size = 0;
    for (size_t i = 0; i < comments->count; i++) {
        struct text comment = comments->items[i];
        if (fields_take_number(&comment) != PGN_MAIN_LINE ||
            (joined->size < SEARCHED_SIZE && text_find(buffer_text(joined), comment)))
            continue;
        buffer_add(joined, joined->size > 0 ? " " : "");
        buffer_add_text(joined, comment);
    }
    pgn_add_comment(tree, PGN_MAIN_LINE, pgn_keep(tree, buffer_text(joined)));
}

enum status pgn_merge_finish(struct pgn_merging *merging, struct error *err)
{
    join_head_comments(&merging->tree, &merging->comments);
    /* From the last, each to the front, so that they stand in order and before the variations. */
    for (size_t i = merging->comments.count; i-- > 0;) {
        struct pgn_note note = { .kind = PGN_COMMENT, .comment = merging->comments.items[i] };
        const pgn_index node = (pgn_index)fields_take_number(&note.comment);
        if (node != PGN_MAIN_LINE)
            pgn_insert_note(&merging->tree, node, PGN_NONE, note);
    }
    if (pgn_find_tag(&merging->tree, text_of("PlyCount")))
        pgn_set_ply_count(&merging->tree);
    return pgn_game_status(&merging->tree, err);
}

void pgn_merge_release(struct pgn_merging *merging)
{
    pgn_game_release(&merging->tree);
    names_release(&merging->comments);
}
