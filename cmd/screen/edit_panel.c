/* Beside the board in the editor: the men to choose from, and how many there are. */
#include "cli/men.h"
#include "screen/edit.h"
#include "screen/figures.h"

static int count_men(const struct desk *desk, struct look_man man)
{
    const struct game_position pos = *edit_present(desk);
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    int count = 0;
    for (int i = desk_squares(desk, squares); i-- > 0;) {
        const struct look_man there = desk->look->man_at(&pos, squares[i]);
        count += there.kind != LOOK_EMPTY && there.black == man.black &&
                 (man.kind == LOOK_EMPTY || there.kind == man.kind);
    }
    return count;
}

void edit_add_material(struct buffer *out, const struct desk *desk, bool black)
{
    int worth = 0;
    for (struct look_man man = { 0, black }; man.kind < desk->look->kinds; man.kind++)
        worth += desk->look->face(man).worth * count_men(desk, man);
    const int count = count_men(desk, (struct look_man){ LOOK_EMPTY, black });
    buffer_printf(out, "%s has %d piece%s", black ? "Black" : "White", count,
                  count == 1 ? "" : "s");
    if (worth > 0)
        buffer_printf(out, ", worth %d", worth);
}

/* Every kind of man with how many there are, and the brush among them marked. */
void edit_draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect)
{
    const struct edit *edit = edit_of(desk);
    const struct pen pen = attire_pen(&desk->attire, PAINT_TEXT, PAINT_PANEL);
    const bool counted = desk->look->kinds <= 8;
    const int width = counted ? 5 : 3;
    struct buffer text = { 0 };
    int y = rect.y;
    for (int black = 0; black < 2; black++, y += 1 + counted) {
        buffer_clear(&text);
        edit_add_material(&text, desk, black);
        canvas_put(canvas, rect.x + 1, y++, rect.width - 1, buffer_text(&text), pen);
        for (int kind = 0, x = rect.x + 1; kind < desk->look->kinds; kind++, x += width) {
            const struct look_man man = { kind, black };
            const bool chosen = edit->brush.kind == kind && edit->brush.black == man.black;
            const struct rgb square =
                attire_tones(&desk->attire)->squares[chosen ? TINT_HELD : TINT_NONE][true];
            const struct pen ground = { rgb_ink_on(square), square, .marked = chosen };
            if (x + width > rect.x + rect.width) {
                x = rect.x + 1;
                y++;
            }
            if (y >= rect.y + rect.height)
                break;
            buffer_clear(&text);
            buffer_printf(&text, counted ? "   %-2d" : "   ", count_men(desk, man));
            canvas_put(canvas, x, y, width, buffer_text(&text), ground);
            figures_draw(canvas, (struct rect){ x, y, 3, 1 }, desk->look, man, ground.ground);
            if (chosen && canvas->colors == COLORS_NONE)
                canvas_put(canvas, x, y, 1, text_of(">"), ground);
            desk_add_hotspot(desk, (struct rect){ x, y, width, 1 }, "%s",
                             men_name(desk->look, man).text);
        }
    }
    buffer_release(&text);
}
