/* A vicinity as Graphviz DOT and as a game. Nothing in either comes from the user's text. */
#include <inttypes.h>

#include "chess/fen.h"
#include "chess/notation.h"
#include "explore/games.h"
#include "explore/vicinity.h"
#include "pgn/setup.h"

static struct score whites_score(const struct vicinity_place *place)
{
    return score_flipped_if(graph_score(place->worth), place->pos.turn == BLACK);
}

static bool is_mated(const struct vicinity_place *place)
{
    return place->worth.facts & FACT_MATE && place->worth.plies == 0;
}

static bool transposes(const struct vicinity *self, const struct vicinity_link *link)
{
    return self->places[link->to].way_in != (size_t)(link - self->links);
}

/* Appends "12 visits" and "3 games +1 =2 -0", those that there are, each after `separator`. */
static void add_counts(struct buffer *out, const struct vicinity_link *link, const char *separator)
{
    const struct graph_choice *choice = &link->choice;
    const uint32_t *results = link->tally.results;
    if (choice->visits > 0)
        buffer_printf(out, "%s%" PRIu32 " visit%s", separator, choice->visits,
                      choice->visits == 1 ? "" : "s");
    if (choice->games > 0)
        buffer_printf(out, "%s%" PRIu64 " game%s +%" PRIu32 " =%" PRIu32 " -%" PRIu32, separator,
                      choice->games, choice->games == 1 ? "" : "s", results[RESULT_WHITE],
                      results[RESULT_DRAW], results[RESULT_BLACK]);
}

static void add_dot_place(struct buffer *out, const struct vicinity_place *place, size_t number)
{
    buffer_printf(out, "  n%zu [label=\"", number);
    if (!place->node)
        buffer_add(out, "not in the graph");
    else if (is_mated(place))
        buffer_add(out, "mate");
    else if (facts_are(place->worth.facts, FACTS_DRAWN))
        buffer_add(out, "draw");
    else
        score_add_signed(out, whites_score(place));
    buffer_add(out, "\", tooltip=\"");
    fen_add_epd(out, &place->pos);
    buffer_add_char(out, '"');
    if (place->pos.turn == BLACK)
        buffer_add(out, ", fillcolor=gray25, fontcolor=white");
    if (facts_solve(place->worth.facts))
        buffer_add(out, ", peripheries=2");
    buffer_add(out, "];\n");
}

static void add_dot_link(struct buffer *out, const struct vicinity *self,
                         const struct vicinity_link *link)
{
    const struct vicinity_place *from = &self->places[link->from];
    buffer_printf(out, "  n%zu -> n%zu [label=\"", link->from, link->to);
    game_add_move_number(out, chess_ply(&from->pos));
    buffer_add(out, chess_move_name(&from->pos, link->choice.move, GAME_NOTATION_SHORT).text);
    add_counts(out, link, "\\n");
    buffer_printf(out, "\"%s%s];\n", link == &self->links[from->first_link] ? ", penwidth=2" : "",
                  transposes(self, link) ? ", style=dashed" : "");
}

void vicinity_add_dot(struct buffer *out, const struct vicinity *self)
{
    buffer_add(out, "digraph positions {\n"
                    "  rankdir=LR;\n"
                    "  node [shape=box, style=\"rounded,filled\", fillcolor=white, "
                    "fontname=\"Helvetica\"];\n"
                    "  edge [fontname=\"Helvetica\", fontsize=10];\n");
    for (size_t i = 0; i < self->place_count; i++)
        add_dot_place(out, &self->places[i], i);
    for (size_t i = 0; i < self->link_count; i++)
        add_dot_link(out, self, &self->links[i]);
    buffer_add(out, "}\n");
}

static void add_way_to(struct buffer *out, const struct vicinity *self, size_t place)
{
    const struct vicinity_link *link = &self->links[self->places[place].way_in];
    const struct chess_position *before = &self->places[link->from].pos;
    if (link->from > 0)
        add_way_to(out, self, link->from);
    buffer_add_char(out, ' ');
    if (link->from == 0 || before->turn == WHITE)
        game_add_move_number(out, chess_ply(before));
    buffer_add(out, chess_move_name(before, link->choice.move, GAME_NOTATION_SHORT).text);
}

static pgn_index add_move(struct pgn_game *game, pgn_index last, const struct vicinity *self,
                          const struct vicinity_link *link)
{
    const struct vicinity_place *target = &self->places[link->to];
    const pgn_index node = pgn_add_move(game, last, link->choice.move);
    struct buffer words = { 0 };
    add_counts(&words, link, ", ");
    if (facts_are(target->worth.facts, FACTS_DRAWN))
        buffer_add(&words, ", a proved draw");
    if (transposes(self, link) && link->to == 0)
        buffer_add(&words, ", back at the start");
    if (transposes(self, link) && link->to > 0) {
        buffer_add(&words, ", transposes to");
        add_way_to(&words, self, link->to);
    }
    if (!is_mated(target)) {
        buffer_add(&words, " [%eval ");
        score_add(&words, whites_score(target));
        buffer_add_char(&words, ']');
    }
    struct text text = buffer_text(&words);
    text_take(&text, ",");
    pgn_add_comment(game, node, pgn_keep(game, text));
    game->failed |= words.failed;
    buffer_release(&words);
    return node;
}

static void add_moves_after(struct pgn_game *game, pgn_index last, const struct vicinity *self,
                            const struct vicinity_place *place)
{
    pgn_index first = PGN_NONE;
    for (int i = 0; i < place->link_count && !game->failed; i++) {
        const struct vicinity_link *link = &self->links[place->first_link + (size_t)i];
        const pgn_index head = i == 0 ? last : pgn_add_head(game);
        const pgn_index node = add_move(game, head, self, link);
        if (i == 0)
            first = node;
        else
            pgn_add_variation(game, first, head);
        if (!transposes(self, link))
            add_moves_after(game, node, self, &self->places[link->to]);
    }
}

enum status vicinity_make_game(struct pgn_game *game, const struct vicinity *self,
                               struct error *err)
{
    if (pgn_game_clear(game, err) != STATUS_OK)
        return err->code;
    pgn_set_tag(game, "Event", text_of("Position graph"));
    pgn_set_start(game, &self->places[0].pos);
    if (!self->places[0].node)
        pgn_add_comment(game, PGN_MAIN_LINE, text_of("This position is not in the graph."));
    add_moves_after(game, PGN_MAIN_LINE, self, &self->places[0]);
    return pgn_game_status(game, err);
}
