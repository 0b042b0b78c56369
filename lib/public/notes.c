/* A game's tags, comments and glyphs. */
#include "base/utf8.h"
#include "pgn/edit.h"
#include "pgn/glyph.h"
#include "pgn/syntax.h"
#include "public/game.h"

/* A tree remembers that memory ran out. Here each edit is judged alone, so it has to forget. */
static void begin_edit(struct pgn_game *tree)
{
    tree->failed = tree->strings.failed = false;
    buffer_clear(&tree->scratch);
}

static struct text keep_as_utf8(struct pgn_game *tree, const char *text)
{
    return pgn_keep(tree, utf8_repaired(text_of(text), &tree->scratch));
}

const char *tabiya_game_tag(const tabiya_game *game, const char *name)
{
    const struct pgn_tag *tag = pgn_tag_index_find(&game->tags, &game->tree, text_of(name));
    return tag ? tag->value.data : NULL;
}

bool tabiya_game_tag_at(const tabiya_game *game, int index, const char **name, const char **value)
{
    if (index < 0 || (size_t)index >= game->tree.tag_count)
        return false;
    *name = game->tree.tags[index].name.data;
    *value = game->tree.tags[index].value.data;
    return true;
}

static tabiya_status set_result_tag(tabiya_game *game, const char *value, tabiya_error *error)
{
    struct text rest = text_of(value ? value : "*");
    enum pgn_result result;
    if (!pgn_take_result(&rest, &result) || rest.size > 0)
        return public_refuse(error, "a result is 1-0, 0-1, 1/2-1/2 or *, not '%s'", value);
    public_settle_result(game, result);
    return TABIYA_OK;
}

tabiya_status tabiya_game_set_tag(tabiya_game *game, const char *name, const char *value,
                                  tabiya_error *error)
{
    struct pgn_game *tree = &game->tree;
    if (!pgn_is_tag_name(text_of(name)))
        return public_refuse(error, "'%.*s' cannot be a tag's name", TEXT_SHOWN(text_of(name)));
    if (pgn_is_setup_tag(text_of(name)))
        return public_refuse(error, "the %s tag follows from the game's first position", name);
    if (text_is_any_case(text_of(name), "Result"))
        return set_result_tag(game, value, error);
    if (!value) {
        public_remove_tag(game, name);
        return TABIYA_OK;
    }
    if (strpbrk(value, "\n\r"))
        return public_refuse(error, "the value of the %s tag has a line break in it", name);
    struct error err;
    begin_edit(tree);
    const struct pgn_tag tag = { keep_as_utf8(tree, name), keep_as_utf8(tree, value) };
    if (pgn_game_status(tree, &err) != STATUS_OK || !public_reserve_tags(game, 1))
        return public_no_memory(error);
    public_set_tag(game, tag.name.data, tag.value);
    return TABIYA_OK;
}

/* With this done first, replacing a node's notes cannot stop half way. */
static bool reserve_notes(struct pgn_game *tree, size_t extra)
{
    struct pgn_note *notes =
        array_reserve(tree->notes, &tree->note_capacity, tree->note_count + extra, sizeof *notes);
    if (notes)
        tree->notes = notes;
    return notes != NULL;
}

static tabiya_status refuse_ply(const tabiya_game *game, int ply, tabiya_error *error)
{
    return public_refuse(error, "there is no move at ply %d; the game has %d", ply, game->plies);
}

const char *tabiya_game_comment(const tabiya_game *game, int ply)
{
    return public_has_ply(game, ply) ? game->steps[ply].comment : NULL;
}

tabiya_status tabiya_game_set_comment(tabiya_game *game, int ply, const char *comment,
                                      tabiya_error *error)
{
    if (!public_has_ply(game, ply))
        return refuse_ply(game, ply, error);
    struct pgn_game *tree = &game->tree;
    struct public_step *step = &game->steps[ply];
    struct error err;
    begin_edit(tree);
    const struct text tidy =
        pgn_keep(tree, pgn_tidy_comment(tree, keep_as_utf8(tree, comment ? comment : "")));
    if (pgn_game_status(tree, &err) != STATUS_OK || !reserve_notes(tree, 1))
        return public_no_memory(error);
    pgn_remove_notes(tree, step->node, PGN_COMMENT);
    /* Ahead of any variations, where it reads as this move's. */
    if (tidy.size > 0)
        pgn_insert_note(tree, step->node, PGN_NONE,
                        (struct pgn_note){ .kind = PGN_COMMENT, .comment = tidy });
    step->comment = tidy.size > 0 ? tidy.data : NULL;
    return TABIYA_OK;
}

int tabiya_game_glyphs(const tabiya_game *game, int ply, int *out, int capacity)
{
    if (!public_has_ply(game, ply))
        return 0;
    const struct pgn_note *notes = game->tree.notes;
    int count = 0;
    for (pgn_index i = game->tree.nodes[game->steps[ply].node].first_note; i; i = notes[i].next) {
        if (notes[i].kind != PGN_GLYPH)
            continue;
        if (count < capacity)
            out[count] = notes[i].glyph;
        count++;
    }
    return count;
}

tabiya_status tabiya_game_set_glyphs(tabiya_game *game, int ply, const int *glyphs, int count,
                                     tabiya_error *error)
{
    if (ply == 0 || !public_has_ply(game, ply))
        return refuse_ply(game, ply, error);
    if (count < 0)
        return public_refuse(error, "there cannot be %d glyphs", count);
    for (int i = 0; i < count; i++)
        if (glyphs[i] < 0 || glyphs[i] > GLYPH_HIGHEST)
            return public_refuse(error, "a glyph is from 0 to %d, not %d", GLYPH_HIGHEST,
                                 glyphs[i]);
    if (!reserve_notes(&game->tree, (size_t)count))
        return public_no_memory(error);
    pgn_remove_notes(&game->tree, game->steps[ply].node, PGN_GLYPH);
    for (int i = 0; i < count; i++)
        pgn_add_glyph(&game->tree, game->steps[ply].node, glyphs[i]);
    return TABIYA_OK;
}
