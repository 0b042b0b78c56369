#include "screen/notes.h"

/* Cuts a line to the width between two moves, and leaves no move's number without its move. */
static struct text fit_moves(struct text line, int width)
{
    if (line.size <= (size_t)width)
        return line;
    size_t size = (size_t)width;
    while (size > 0 && (line.data[size] != ' ' || line.data[size - 1] == '.'))
        size--;
    return (struct text){ line.data, size };
}

/* Returns the rows that it took. */
static int draw_lines(struct desk *desk, struct canvas *canvas, struct rect rect,
                      struct buffer *text)
{
    const struct background_news *news = &desk->adviser.news;
    if (news->state == BACKGROUND_FAILED)
        return canvas_wrap(canvas, rect, text_of(news->failure.text),
                           desk_pen(desk, PAINT_BLUNDER));
    const int each = rect.height > 2 * desk->live_lines ? 2 : 1;
    buffer_printf(text, "%s", news->name[0] ? news->name : "Engine");
    if (news->count > 0)
        buffer_printf(text, ", depth %d", news->lines[0].depth);
    canvas_put(canvas, rect.x, rect.y, rect.width, buffer_text(text), desk_pen(desk, PAINT_MUTED));
    for (int i = 0; i < news->count && 1 + each * i < rect.height; i++) {
        const int y = rect.y + 1 + each * i;
        buffer_clear(text);
        adviser_add_line(text, &desk->adviser, i);
        canvas_put(canvas, rect.x, y, rect.width, fit_moves(buffer_text(text), rect.width),
                   desk_pen(desk, PAINT_TEXT));
        desk_add_hotspot(desk, (struct rect){ rect.x, y, rect.width, each }, "preview %d", i + 1);
        buffer_clear(text);
        adviser_add_motif(text, &desk->adviser, i);
        /* The sentence starts with its move, which is the part that can best be spared. */
        struct text motif = buffer_text(text);
        if (motif.size + 2 > (size_t)rect.width)
            text_take_word(&motif);
        if (each > 1)
            canvas_put(canvas, rect.x + 2, y + 1, rect.width - 2, text_skip_blanks(motif),
                       desk_pen(desk, PAINT_ACCENT));
    }
    return 1 + each * desk->live_lines;
}

/* Draws unless `canvas` is null, and returns the rows that it takes. */
static int flow_legend(const struct desk *desk, struct canvas *canvas, struct rect rect)
{
    int x = 0;
    int row = 0;
    for (int kind = 0; kind <= desk->look->kinds; kind++) {
        const struct look_face face =
            kind < desk->look->kinds
                ? desk->look->face((struct look_man){ kind, false })
                : (struct look_face){ "pawn of rooks, and so on", .token = "PR" };
        const int indent = (int)strlen(face.token) + 1;
        const int width = indent + (int)strlen(face.name);
        if (face.small)
            continue;
        if (x + width > rect.width) {
            x = 0;
            row++;
        }
        if (canvas) {
            canvas_put(canvas, rect.x + x, rect.y + row, indent, text_of(face.token),
                       desk_pen(desk, PAINT_TEXT));
            canvas_put(canvas, rect.x + x + indent, rect.y + row, width, text_of(face.name),
                       desk_pen(desk, PAINT_MUTED));
        }
        x += width + 2;
    }
    return row + 1;
}

/* The letters of the pieces, at the foot of `rect`, if they fit with a row to spare. */
static void draw_legend(const struct desk *desk, struct canvas *canvas, struct rect rect)
{
    const int spare = rect.height - flow_legend(desk, NULL, rect) - 1;
    rect.y += spare;
    if (spare >= 0)
        flow_legend(desk, canvas, rect);
}

int notes_rows_wanted(const struct desk *desk)
{
    enum { ALONE = 7, UNDER_LINES = 3 };
    const bool notes = desk->activity->calls->add_notes;
    return desk->live_lines > 0 ? 1 + 2 * desk->live_lines + notes * UNDER_LINES : notes * ALONE;
}

/* Where notes and lines do not both fit, the lines take a row each and the notes the rest. */
void notes_draw(struct desk *desk, struct canvas *canvas, struct rect rect)
{
    struct buffer text = { 0 };
    struct buffer notes = { 0 };
    int used = 0;
    if (desk->activity->calls->add_notes)
        desk->activity->calls->add_notes(desk, &notes);
    if (desk->live_lines > 0) {
        struct rect room = rect;
        if (notes.size > 0 && rect.height < notes_rows_wanted(desk) &&
            rect.height > desk->live_lines)
            room.height = 1 + desk->live_lines;
        used = draw_lines(desk, canvas, room, &text) + (rect.height > notes_rows_wanted(desk));
    }
    const struct rect rest = { rect.x, rect.y + used, rect.width, rect.height - used };
    used += canvas_wrap(canvas, rest, buffer_text(&notes), desk_pen(desk, PAINT_TEXT));
    if (notes.size > 0 && used > rect.height && rect.height > 0) {
        const struct text more = text_of(" ... notes");
        const struct rect place = { rect.x + rect.width - (int)more.size, rect.y + rect.height - 1,
                                    (int)more.size, 1 };
        canvas_put(canvas, place.x, place.y, place.width, more, desk_pen(desk, PAINT_ACCENT));
        desk_add_hotspot(desk, place, "notes");
    }
    if (look_is_lettered(desk->look))
        draw_legend(desk, canvas,
                    (struct rect){ rect.x, rect.y + used, rect.width, rect.height - used });
    buffer_release(&text);
    buffer_release(&notes);
}
