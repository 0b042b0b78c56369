/* A game's life: made, restarted, loaded and freed. */
#include "public/game.h"

#include <stdio.h>

#include "chess/moves.h"
#include "chess/rules.h"
#include "chess/validate.h"
#include "pgn/setup.h"

bool public_reserve_steps(tabiya_game *game, int plies)
{
    struct public_step *steps =
        array_reserve(game->steps, &game->step_capacity, (size_t)plies + 1, sizeof *steps);
    if (steps)
        game->steps = steps;
    return steps != NULL;
}

bool public_reserve_tags(tabiya_game *game, size_t extra)
{
    struct pgn_game *tree = &game->tree;
    struct pgn_tag *tags = array_reserve(tree->tags, &tree->tag_capacity,
                                         tree->tag_count + extra + PUBLIC_KEPT_TAGS, sizeof *tags);
    if (tags)
        tree->tags = tags;
    return tags != NULL;
}

void public_set_tag(tabiya_game *game, const char *name, struct text value)
{
    pgn_tag_index_update(&game->tags, &game->tree);
    struct pgn_tag *tag = pgn_tag_index_find(&game->tags, &game->tree, text_of(name));
    if (tag)
        tag->value = value;
    else
        pgn_add_tag(&game->tree, text_of(name), value);
}

void public_remove_tag(tabiya_game *game, const char *name)
{
    if (!tabiya_game_tag(game, name))
        return;
    pgn_remove_tag(&game->tree, name);
    pgn_tag_index_release(&game->tags);
    pgn_tag_index_update(&game->tags, &game->tree);
}

void public_settle_line(tabiya_game *game)
{
    public_settle_result(game, PGN_UNFINISHED);
    if (!tabiya_game_tag(game, "PlyCount"))
        return;
    snprintf(game->ply_count, sizeof game->ply_count, "%d", game->plies);
    public_set_tag(game, "PlyCount", text_of(game->ply_count));
}

static void set_first_step(tabiya_game *game)
{
    struct error ignored;
    game->plies = 0;
    game->steps[0] = (struct public_step){ *chess_of(&game->tree.start), PGN_MAIN_LINE, NULL };
    game->legal = chess_validate(&game->steps[0].pos, CHESS_PLAYABLE, NULL, &ignored) == STATUS_OK;
}

/* pgn_set_start would keep a copy of every FEN that a board editor passes through. */
static void declare_start(tabiya_game *game)
{
    public_remove_tag(game, "Variant");
    public_remove_tag(game, "SetUp");
    public_remove_tag(game, "FEN");
    if (tabiya_game_is_chess960(game))
        public_set_tag(game, "Variant", text_of("Chess960"));
    if (pgn_has_ordinary_start(&game->tree))
        return;
    public_set_tag(game, "SetUp", text_of("1"));
    public_set_tag(game, "FEN", text_of(tabiya_game_fen(game, game->first_fen)));
}

void public_restart(tabiya_game *game, const struct chess_position *pos, bool keep_tags)
{
    struct pgn_game *tree = &game->tree;
    if (!keep_tags) {
        tree->tag_count = 0;
        pgn_tag_index_release(&game->tags);
        arena_clear(&tree->strings);
    }
    *chess_in(&tree->start) = *pos;
    tree->nodes[PGN_MAIN_LINE] = (struct pgn_node){ 0 };
    tree->node_count = tree->note_count = 1;
    game->warnings.count = 0;
    set_first_step(game);
    public_settle_line(game);
    declare_start(game);
}

static void keep_texts(struct pgn_game *tree)
{
    for (size_t i = 0; i < tree->tag_count; i++) {
        tree->tags[i].name = pgn_keep(tree, tree->tags[i].name);
        tree->tags[i].value = pgn_keep(tree, tree->tags[i].value);
    }
    for (size_t i = 1; i < tree->note_count; i++)
        if (tree->notes[i].kind == PGN_COMMENT)
            tree->notes[i].comment = pgn_keep(tree, tree->notes[i].comment);
}

static const char *joined_comments(struct pgn_game *tree, pgn_index node)
{
    const pgn_index first = pgn_find_note(tree, node, PGN_COMMENT);
    if (!first)
        return NULL;
    const struct text only = tree->notes[first].comment;
    tree->scratch.size = 0;
    for (pgn_index i = tree->notes[first].next; i; i = tree->notes[i].next) {
        if (tree->notes[i].kind != PGN_COMMENT)
            continue;
        if (tree->scratch.size == 0)
            buffer_add_text(&tree->scratch, only);
        buffer_add_char(&tree->scratch, ' ');
        buffer_add_text(&tree->scratch, tree->notes[i].comment);
    }
    return tree->scratch.size > 0 ? pgn_keep(tree, buffer_text(&tree->scratch)).data : only.data;
}

enum status public_adopt_tree(tabiya_game *game, struct error *err)
{
    struct pgn_game *tree = &game->tree;
    pgn_tag_index_release(&game->tags);
    if (!public_reserve_steps(game, pgn_line_length(tree, PGN_MAIN_LINE)) ||
        !public_reserve_tags(game, 0))
        return error_no_memory(err);
    keep_texts(tree);
    set_first_step(game);
    game->steps[0].comment = joined_comments(tree, PGN_MAIN_LINE);
    for (pgn_index node = tree->nodes[PGN_MAIN_LINE].next; node; node = tree->nodes[node].next) {
        struct public_step *step = &game->steps[++game->plies];
        *step = (struct public_step){ step[-1].pos, node, joined_comments(tree, node) };
        chess_play(&step->pos, (chess_move)tree->nodes[node].move);
    }
    /* A Result tag that says something else, such as "+/-" for a forfeit, is not ours to drop. */
    const struct text tagged = pgn_tag(tree, "Result");
    public_settle_result(game, pgn_known_result(tree));
    if (tagged.size > 0 && !text_is(tagged, "*"))
        public_set_tag(game, "Result", tagged);
    return pgn_game_status(tree, err);
}

void public_take_over(tabiya_game *game, tabiya_game *loaded)
{
    const tabiya_game former = *game;
    *game = *loaded;
    *loaded = former;
}

tabiya_game *tabiya_game_new(void)
{
    struct error ignored;
    tabiya_game *game = calloc(1, sizeof *game);
    if (game && pgn_game_clear(&game->tree, &ignored) == STATUS_OK &&
        public_adopt_tree(game, &ignored) == STATUS_OK)
        return game;
    tabiya_game_free(game);
    return NULL;
}

void tabiya_game_free(tabiya_game *game)
{
    if (!game)
        return;
    pgn_game_release(&game->tree);
    pgn_tag_index_release(&game->tags);
    free(game->steps);
    free(game);
}

void tabiya_game_reset(tabiya_game *game)
{
    struct chess_position pos;
    chess_start(&pos);
    public_restart(game, &pos, false);
}

void tabiya_game_clear(tabiya_game *game)
{
    struct chess_position pos;
    chess_clear(&pos);
    public_restart(game, &pos, false);
}

tabiya_status tabiya_game_reset_chess960(tabiya_game *game, int number, tabiya_error *error)
{
    if (number < 0 || number > 959)
        return public_refuse(error, "a start of Chess960 is from 0 to 959, not %d", number);
    struct chess_position pos;
    chess_start_960(&pos, number);
    public_restart(game, &pos, false);
    return TABIYA_OK;
}
