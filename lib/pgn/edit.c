#include "pgn/edit.h"

#include "chess/rules.h"
#include "pgn/commands.h"
#include "pgn/dialect.h"
#include "pgn/setup.h"

static void strip_node(struct pgn_game *game, pgn_index node, struct pgn_stripping what)
{
    static const char *const times[] = { "clk", "emt", "egt", "mct", "timestamp" };
    if (what.comments)
        pgn_remove_notes(game, node, PGN_COMMENT);
    if (what.glyphs)
        pgn_remove_notes(game, node, PGN_GLYPH);
    if (what.variations)
        pgn_remove_notes(game, node, PGN_VARIATION);
    if (what.evals)
        pgn_remove_commands(game, node, "eval");
    for (size_t i = 0; what.clocks && i < COUNT_OF(times); i++)
        pgn_remove_commands(game, node, times[i]);
}

void pgn_strip(struct pgn_game *game, struct pgn_stripping what)
{
    if (!what.comments && !what.glyphs && !what.variations && !what.clocks && !what.evals)
        return;
    for (pgn_index node = 0; node < game->node_count; node++)
        if (game->nodes[node].first_note)
            strip_node(game, node, what);
}

static void shorten_line(struct pgn_game *game, pgn_index head, int plies)
{
    pgn_index node = head;
    for (; plies > 0 && game->nodes[node].next; plies--) {
        node = game->nodes[node].next;
        for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next)
            if (game->notes[i].kind == PGN_VARIATION)
                shorten_line(game, game->notes[i].variation, plies);
    }
    game->nodes[node].next = PGN_NONE;
}

void pgn_shorten(struct pgn_game *game, int plies)
{
    shorten_line(game, PGN_MAIN_LINE, plies);
}

void pgn_fix_result(struct pgn_game *game)
{
    struct game_position last;
    pgn_final_position(game, &last);
    const enum pgn_result forced = pgn_forced_result(game, &last);
    game->result = forced != PGN_UNFINISHED ? forced : pgn_known_result(game);
    /* A tag such as "+/-" for a forfeit says more than "*" does. */
    if (game->result != PGN_UNFINISHED)
        pgn_set_tag(game, "Result", text_of(pgn_result_name(game->result)));
}

void pgn_complete_roster(struct pgn_game *game)
{
    for (int i = 0; i < PGN_ROSTER_SIZE; i++) {
        const struct pgn_tag blank = pgn_roster_tag(game, i);
        if (!pgn_find_tag(game, blank.name))
            pgn_add_tag(game, blank.name, blank.value);
    }
}

bool pgn_is_setup_tag(struct text name)
{
    return text_is_any_case(name, "FEN") || text_is_any_case(name, "SetUp") ||
           text_is_any_case(name, "Variant") || text_is_any_case(name, "GameType");
}

static bool is_named(const struct pgn_game *game, struct text name, struct text names)
{
    while (names.size > 0) {
        const struct text listed = text_trim(text_take_until(&names, ','));
        if (text_equals_any_case(listed, name))
            return true;
        for (int i = 0; i < PGN_ROSTER_SIZE && text_is(listed, "roster"); i++)
            if (text_equals_any_case(pgn_roster_tag(game, i).name, name))
                return true;
    }
    return false;
}

void pgn_select_tags(struct pgn_game *game, struct text names, bool keep)
{
    const bool needs_setup = pgn_dialect_of(game->rules) || !pgn_has_ordinary_start(game) ||
                             chess_of(&game->start)->chess960;
    size_t kept = 0;
    for (size_t i = 0; i < game->tag_count; i++) {
        const struct text name = game->tags[i].name;
        if (is_named(game, name, names) == keep || (needs_setup && pgn_is_setup_tag(name)))
            game->tags[kept++] = game->tags[i];
    }
    game->tag_count = kept;
}

void pgn_set_ply_count(struct pgn_game *game)
{
    game->scratch.size = 0;
    buffer_add_int(&game->scratch, pgn_line_length(game, PGN_MAIN_LINE));
    pgn_set_tag(game, "PlyCount", pgn_keep(game, buffer_text(&game->scratch)));
}
