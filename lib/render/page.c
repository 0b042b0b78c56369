#include "render/page.h"

#include "io/xml.h"
#include "pgn/facts.h"
#include "render/assets.h"
#include "render/look_diagram.h"
#include "render/page_data.h"
#include "render/svg.h"

#define GAMES_SLOT "{{games}}"

static void add_palette(struct buffer *out, const struct render_theme *theme, enum render_mode mode)
{
    const struct rgb *paints = render_palette_of(theme, mode)->paints;
    buffer_printf(out, "{color-scheme:%s;", render_mode_names[mode]);
    for (int paint = 0; paint < PAINTS; paint++)
        buffer_printf(out, "--%s:%s;", render_paint_names[paint], rgb_name(paints[paint]).text);
    buffer_printf(out, "--on-light-square:%s;--on-dark-square:%s}",
                  rgb_name(rgb_ink_on(paints[PAINT_LIGHT_SQUARE])).text,
                  rgb_name(rgb_ink_on(paints[PAINT_DARK_SQUARE])).text);
}

/* Paper is always light. */
static void add_theme(struct buffer *out, const struct render_theme *theme)
{
    buffer_printf(out, ":root{--font:%s;--radius:%dpx}\n:root", render_font_family(theme->font),
                  theme->radius);
    add_palette(out, theme, RENDER_LIGHT);
    buffer_add(out, "\n@media screen{:root[data-mode=dark]");
    add_palette(out, theme, RENDER_DARK);
    buffer_add(out, "}\n@media screen and (prefers-color-scheme:dark){:root[data-mode=auto]");
    add_palette(out, theme, RENDER_DARK);
    buffer_add(out, "}");
}

static void fill_slot(struct buffer *out, struct text slot, const struct page_style *style,
                      struct text title)
{
    const struct diagram_board board = chess_look()->board();
    if (text_is(slot, "title"))
        xml_add_text(out, title);
    else if (text_is(slot, "mode"))
        buffer_add(out, render_mode_names[style->mode]);
    else if (text_is(slot, "finish"))
        buffer_add(out, render_finish_names[style->theme.finish]);
    else if (text_is(slot, "side"))
        buffer_add(out, style->flipped ? "black" : "auto");
    else if (text_is(slot, "theme"))
        add_theme(out, &style->theme);
    else if (text_is(slot, "styles"))
        buffer_add_text(out, asset_page_css());
    else if (text_is(slot, "scripts"))
        buffer_add_text(out, asset_page_js());
    else if (text_is(slot, "pieces"))
        svg_add_pieces(out, &board);
}

void page_begin(struct buffer *out, const struct page_style *style, struct text title)
{
    const struct text whole = asset_page_html();
    struct text rest = text_between(whole.data, text_find(whole, text_of(GAMES_SLOT)));
    for (const char *open; (open = text_find(rest, text_of("{{")));) {
        const char *close = text_find(rest, text_of("}}"));
        buffer_add_text(out, text_between(rest.data, open));
        fill_slot(out, text_between(open + 2, close), style, title);
        rest = text_between(close + 2, text_end(rest));
    }
    buffer_add_text(out, rest);
}

void page_end(struct buffer *out)
{
    const struct text whole = asset_page_html();
    const char *slot = text_find(whole, text_of(GAMES_SLOT));
    buffer_add_text(out, text_between(slot + strlen(GAMES_SLOT), text_end(whole)));
}

void page_add_game_title(struct buffer *out, const struct pgn_game *game)
{
    const struct text white = pgn_tag(game, "White");
    const struct text black = pgn_tag(game, "Black");
    const struct text event = pgn_tag(game, "Event");
    if (pgn_is_unknown(white) && pgn_is_unknown(black)) {
        buffer_add_text(out, pgn_is_unknown(event) ? text_of("") : event);
        return;
    }
    buffer_add_text(out, pgn_is_unknown(white) ? text_of("White") : white);
    buffer_add(out, " – ");
    buffer_add_text(out, pgn_is_unknown(black) ? text_of("Black") : black);
}

/* In JSON a '<' can only be in a string. Without one, nothing can end the element early. */
static void add_inert(struct buffer *out, struct text json)
{
    for (const char *bracket; (bracket = memchr(json.data, '<', json.size));) {
        buffer_add_text(out, text_between(json.data, bracket));
        buffer_add(out, "\\u003c");
        json = text_between(bracket + 1, text_end(json));
    }
    buffer_add_text(out, json);
}

static void add_picture(struct buffer *out, const struct page_style *style,
                        const struct pgn_game *game)
{
    const struct diagram_board board = chess_look()->board();
    const struct svg_style look = { style->theme, style->mode, style->flipped,
                                    .coordinates = true };
    struct diagram diagram;
    diagram_set_game(&diagram, &board, chess_look(), game);
    svg_add_picture(out, &diagram, &look, text_of("The last position"));
}

/* The PGN is what a mail program's preview shows, and also what the page gives out as PGN. */
void page_add_game(struct buffer *out, const struct page_style *style, const struct page_game *game,
                   struct buffer *scratch)
{
    scratch->size = 0;
    page_data_add(scratch, game, style->pgn.pieces);
    buffer_add(out, "<script type=\"application/x-ndjson\" class=\"game\">");
    add_inert(out, buffer_text(scratch));
    buffer_add(out, "</script>\n<noscript>");
    if (game->pictured)
        add_picture(out, style, game->game);
    scratch->size = 0;
    pgn_write(scratch, game->game, &style->pgn);
    buffer_add(out, "<pre>");
    xml_add_text(out, buffer_text(scratch));
    buffer_add(out, "</pre></noscript>\n");
    out->failed |= scratch->failed;
}
