/* The moves of a game with its variations, as running text in which each can be clicked. */
#include "pgn/glyph.h"
#include "screen/view.h"

static int glyph_of(const struct view *view, int item)
{
    const struct pgn_game *game = &view->game;
    for (pgn_index at = game->nodes[view->outline.items[item].node].first_note; at;
         at = game->notes[at].next)
        if (game->notes[at].kind == PGN_GLYPH && pgn_glyph_is_suffix(game->notes[at].glyph))
            return game->notes[at].glyph;
    return 0;
}

void view_add_move(struct buffer *out, const struct view *view, int item, bool numbered)
{
    const int ply = view->game.rules->ply(&view->game.start) + view->outline.items[item].plies - 1;
    if (numbered || ply % 2 == 0)
        game_add_move_number(out, ply);
    buffer_add(out, view->outline.items[item].move);
    buffer_add(out, glyph_of(view, item) ? pgn_glyph_suffix(glyph_of(view, item)) : "");
}

static enum render_paint paint_of(const struct view *view, int item)
{
    switch (glyph_of(view, item)) {
    case GLYPH_GOOD:
    case GLYPH_BRILLIANT:
        return PAINT_GOOD;
    case GLYPH_DUBIOUS:
        return PAINT_INACCURACY;
    case GLYPH_MISTAKE:
        return PAINT_MISTAKE;
    case GLYPH_BLUNDER:
        return PAINT_BLUNDER;
    default:
        return view->outline.items[item].nesting > 0 ? PAINT_MUTED : PAINT_TEXT;
    }
}

/* Lays the moves out, and draws them unless `canvas` is null. Returns the present move's row. */
static int flow(struct desk *desk, struct canvas *canvas, struct rect rect, struct buffer *text)
{
    const struct view *view = view_of(desk);
    int present_row = 0;
    for (int i = 1, x = 0, row = 0; (size_t)i < view->outline.count; i++) {
        const struct outline_item *item = &view->outline.items[i];
        const bool resumes = i == 1 || item->opens || item[-1].closes > 0;
        buffer_clear(text);
        buffer_add(text, item->opens ? "(" : "");
        view_add_move(text, view, i, resumes);
        buffer_add_repeated(text, ")", item->closes);
        /* The main line starts a row after a variation, and so does a variation of it. */
        const bool breaks = resumes && item->nesting - item->opens == 0;
        if (x > 0 && (breaks || x + (int)text->size > rect.width)) {
            row++;
            x = item->nesting > 0;
        }
        const struct rect place = { rect.x + x, rect.y + row - view->top_row, (int)text->size, 1 };
        present_row = i == view->item ? row : present_row;
        x += place.width + 1;
        if (canvas && place.y >= rect.y && place.y < rect.y + rect.height) {
            canvas_put(canvas, place.x, place.y, rect.width, buffer_text(text),
                       i == view->item ? attire_highlight(&desk->attire)
                                       : attire_pen(&desk->attire, paint_of(view, i), PAINT_PANEL));
            desk_add_hotspot(desk, place, "jump %d", i);
        }
    }
    return present_row;
}

/* It scrolls only as far as keeps the present move, and a row on either side, in sight. */
void view_draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect)
{
    struct view *view = view_of(desk);
    struct buffer text = { 0 };
    rect.x++;
    rect.width -= 2;
    const int row = flow(desk, NULL, rect, &text);
    const int margin = rect.height > 2;
    if (row + margin >= view->top_row + rect.height)
        view->top_row = row + margin - rect.height + 1;
    if (row - margin < view->top_row)
        view->top_row = row > margin ? row - margin : 0;
    flow(desk, canvas, rect, &text);
    buffer_release(&text);
}
