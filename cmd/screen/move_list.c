#include "screen/move_list.h"

void move_list_draw(struct desk *desk, struct canvas *canvas, struct rect rect,
                    struct move_list list)
{
    struct game_position pos = *list.start;
    const int first_ply = desk->rules->ply(&pos);
    const int last_row = (first_ply + list.shown - (list.shown == list.count)) / 2;
    const int top_row =
        last_row - rect.height + 1 > first_ply / 2 ? last_row - rect.height + 1 : first_ply / 2;
    const int column = (rect.width - 5) / 2 < 12 ? (rect.width - 5) / 2 : 12;
    struct buffer text = { 0 };
    for (int i = 0; i < list.count; i++) {
        const int ply = first_ply + i;
        const struct rect place = { rect.x + 5 + ply % 2 * column, rect.y + ply / 2 - top_row,
                                    column - (ply % 2 == 0), 1 };
        if (place.y >= rect.y && place.y < rect.y + rect.height) {
            const bool marked = i == list.shown - 1;
            struct pen pen = attire_pen(&desk->attire,
                                        marked           ? PAINT_ACCENT
                                        : i < list.shown ? PAINT_TEXT
                                                         : PAINT_MUTED,
                                        PAINT_PANEL);
            pen.bold = marked;
            buffer_clear(&text);
            buffer_printf(&text, "%3d.", ply / 2 + 1);
            canvas_put(canvas, rect.x, place.y, 5, buffer_text(&text),
                       attire_pen(&desk->attire, PAINT_MUTED, PAINT_PANEL));
            buffer_clear(&text);
            game_add_move(&text, desk->rules, &pos, list.moves[i], GAME_NOTATION_SHORT);
            canvas_put(canvas, place.x, place.y, place.width, buffer_text(&text), pen);
            if (list.clickable)
                desk_add_hotspot(desk, place, "jump %d", i + 1);
        }
        desk->rules->play(&pos, list.moves[i]);
    }
    buffer_release(&text);
}
