#include "screen/canvas.h"

#include "base/hash.h"
#include "base/utf8.h"

bool canvas_resize(struct canvas *canvas, int width, int height)
{
    free(canvas->cells);
    free(canvas->shown);
    canvas->cells = calloc((size_t)width * (size_t)height, sizeof *canvas->cells);
    canvas->shown = calloc((size_t)height, sizeof *canvas->shown);
    const bool made = canvas->cells && canvas->shown;
    canvas->width = made ? width : 0;
    canvas->height = made ? height : 0;
    return made;
}

void canvas_forget(struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        canvas->shown[y] = 0;
}

void canvas_release(struct canvas *canvas)
{
    free(canvas->cells);
    free(canvas->shown);
    buffer_release(&canvas->scratch);
}

static struct canvas_cell *cell_at(struct canvas *canvas, int x, int y)
{
    return rect_has((struct rect){ 0, 0, canvas->width, canvas->height }, x, y)
               ? &canvas->cells[y * canvas->width + x]
               : NULL;
}

/* Half of a wide character cannot stay. */
static void set_cell(struct canvas *canvas, int x, int y, struct text text, struct pen pen)
{
    struct canvas_cell *cell = cell_at(canvas, x, y);
    if (!cell)
        return;
    if (!cell->text[0] && x > 0 && text.size > 0)
        cell[-1] = (struct canvas_cell){ " ", cell[-1].pen };
    if (x + 1 < canvas->width && !cell[1].text[0])
        cell[1].text[0] = ' ';
    *cell = (struct canvas_cell){ .pen = pen };
    memcpy(cell->text, text.data, text.size);
}

void canvas_fill(struct canvas *canvas, struct rect rect, struct pen pen)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            set_cell(canvas, x, y, text_of(" "), pen);
}

void canvas_paint_half(struct canvas *canvas, int x, int y, bool upper, struct rgb color)
{
    static const char lower_half[] = "▄";
    const struct canvas_cell *cell = cell_at(canvas, x, y);
    if (!cell)
        return;
    const struct rgb lower = strcmp(cell->text, lower_half) == 0 ? cell->pen.ink : cell->pen.ground;
    set_cell(
        canvas, x, y, text_of(lower_half),
        (struct pen){ .ink = upper ? lower : color, .ground = upper ? color : cell->pen.ground });
}

int canvas_put(struct canvas *canvas, int x, int y, int most, struct text text, struct pen pen)
{
    enum { RIGHT_ARROW = 0x2192 }; /* every annotated game has it */
    buffer_clear(&canvas->scratch);
    utf8_add_printable(&canvas->scratch, utf8_fit(text, most));
    struct text rest = buffer_text(&canvas->scratch);
    int used = 0;
    uint32_t code;
    for (size_t size; rest.size > 0 && (size = utf8_decode(rest, &code)) > 0;
         rest = text_after(rest, size)) {
        const struct text character = code <= ' ' ? text_of(" ")
                                      : code > '~' && !canvas->unicode
                                          ? text_of(code == RIGHT_ARROW ? ">" : "?")
                                          : (struct text){ rest.data, size };
        const int columns = utf8_columns(character);
        if (used + columns > most || x + used + columns > canvas->width)
            break;
        for (int i = 0; i < columns; i++)
            set_cell(canvas, x + used++, y, i == 0 ? character : text_of(""), pen);
    }
    return used;
}

/* It ends before a space or else, as a position's text must, after a comma or a slash. */
static struct text first_line(struct text paragraph, int width)
{
    const struct text line = utf8_fit(paragraph, width);
    if (line.size == paragraph.size)
        return line;
    for (size_t size = line.size; size > 0; size--)
        if (paragraph.data[size] == ' ')
            return (struct text){ line.data, size };
    for (size_t size = line.size; size > 0; size--)
        if (char_is_in(line.data[size - 1], ",/"))
            return (struct text){ line.data, size };
    return line;
}

int canvas_wrap(struct canvas *canvas, struct rect rect, struct text text, struct pen pen)
{
    int row = 0;
    while (text.size > 0 && rect.width > 1) {
        struct text paragraph = text_take_line(&text);
        do {
            const struct text line = first_line(paragraph, rect.width);
            if (row < rect.height)
                canvas_put(canvas, rect.x, rect.y + row, rect.width, line, pen);
            paragraph =
                text_skip_blanks(text_after(paragraph, line.size > 0 ? line.size : paragraph.size));
            row++;
        } while (paragraph.size > 0);
    }
    return row;
}

static void add_color(struct buffer *out, enum canvas_colors colors, int layer, struct rgb color)
{
    if (colors == COLORS_TRUE)
        buffer_printf(out, ";%d;2;%d;%d;%d", layer, color.red, color.green, color.blue);
    else
        buffer_printf(out, ";%d;5;%d", layer, rgb_nearest_of_256(color));
}

static void add_pen(struct buffer *out, enum canvas_colors colors, struct pen pen)
{
    buffer_add(out, pen.bold ? "\033[0;1" : "\033[0");
    if (colors == COLORS_NONE) {
        buffer_add(out, pen.marked ? ";7" : "");
    } else {
        add_color(out, colors, 38, pen.ink);
        add_color(out, colors, 48, pen.ground);
    }
    buffer_add_char(out, 'm');
}

void canvas_flush(struct canvas *canvas, struct buffer *out, int cursor_x, int cursor_y)
{
    buffer_add(out, "\033[?25l");
    for (int y = 0; y < canvas->height; y++) {
        const size_t start = out->size;
        const struct canvas_cell *row = &canvas->cells[y * canvas->width];
        buffer_printf(out, "\033[%dH", y + 1);
        for (int x = 0; x < canvas->width; x++) {
            if (x == 0 || memcmp(&row[x].pen, &row[x - 1].pen, sizeof row->pen) != 0)
                add_pen(out, canvas->colors, row[x].pen);
            buffer_add(out, row[x].text);
        }
        const uint64_t hash = hash_add_text(0, text_after(buffer_text(out), start));
        if (hash == canvas->shown[y])
            out->size = start;
        canvas->shown[y] = hash;
    }
    buffer_printf(out, "\033[0m\033[%d;%dH\033[?25h", cursor_y + 1, cursor_x + 1);
}
