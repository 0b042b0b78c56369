#include "render/svg.h"

#include <inttypes.h>
#include <math.h>

#include "io/xml.h"

/* In the picture's own units. */
enum { SQUARE = 100, HALF = SQUARE / 2, MARGIN = 44, GAP = 40, USUAL_SQUARE_PIXELS = 50 };

struct point {
    int x;
    int y;
};

struct canvas {
    struct buffer *out;
    const struct diagram_board *board;
    const struct svg_style *style;
    int margin;
    int first_file;
    int last_file;
    struct point size;
};

static struct canvas canvas_of(struct buffer *out, const struct diagram_board *board,
                               const struct svg_style *style)
{
    struct canvas canvas = { .out = out,
                             .board = board,
                             .style = style,
                             .margin = style->coordinates ? MARGIN : 0,
                             .last_file = board->files - 1 };
    for (int i = 0; i < board->annex_count; i++) {
        const int file = (int)board->annexes[i].square.file;
        canvas.first_file = file < canvas.first_file ? file : canvas.first_file;
        canvas.last_file = file > canvas.last_file ? file : canvas.last_file;
    }
    canvas.size.x = (canvas.last_file - canvas.first_file + 1) * SQUARE + 2 * canvas.margin;
    canvas.size.y = board->ranks * SQUARE + 2 * canvas.margin;
    return canvas;
}

static struct rgb color_of(const struct canvas *canvas, enum render_paint paint)
{
    return render_palette_of(&canvas->style->theme, canvas->style->mode)->paints[paint];
}

static struct rgb_name paint_of(const struct canvas *canvas, enum render_paint paint)
{
    return rgb_name(color_of(canvas, paint));
}

/* A square's top left corner. */
static struct point corner_of(const struct canvas *canvas, struct diagram_square square)
{
    const bool flipped = canvas->style->flipped;
    const int column = flipped ? canvas->last_file - square.file : square.file - canvas->first_file;
    const int row = flipped ? square.rank : canvas->board->ranks - 1 - square.rank;
    return (struct point){ canvas->margin + column * SQUARE, canvas->margin + row * SQUARE };
}

static enum render_paint shade_of(const struct diagram_board *board, struct diagram_square square)
{
    if (board->plain)
        return square.file < 0 || square.file >= board->files ? PAINT_DARK_SQUARE
                                                              : PAINT_LIGHT_SQUARE;
    return (square.file + square.rank) % 2 == 0 ? PAINT_DARK_SQUARE : PAINT_LIGHT_SQUARE;
}

static void add_outline(const struct canvas *canvas, struct diagram_square square)
{
    const struct point at = corner_of(canvas, square);
    buffer_printf(canvas->out, "M%d %dh100v100h-100z", at.x, at.y);
}

/* Light goes under all of them, so that no seam shows at sizes that are no whole pixels. */
static void draw_squares(const struct canvas *canvas)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    const int count = diagram_squares(canvas->board, squares);
    buffer_printf(
        canvas->out, "<path fill=\"%s\" d=\"M%d %dh%dv%dh-%dz",
        paint_of(canvas, PAINT_LIGHT_SQUARE).text,
        corner_of(canvas, squares[canvas->style->flipped ? canvas->board->files - 1 : 0]).x,
        canvas->margin, canvas->board->files * SQUARE, canvas->board->ranks * SQUARE,
        canvas->board->files * SQUARE);
    for (int i = count - canvas->board->annex_count; i < count; i++)
        add_outline(canvas, squares[i]);
    buffer_printf(canvas->out, "\"/>\n<path fill=\"%s\" d=\"",
                  paint_of(canvas, PAINT_DARK_SQUARE).text);
    for (int i = 0; i < count; i++)
        if (shade_of(canvas->board, squares[i]) == PAINT_DARK_SQUARE)
            add_outline(canvas, squares[i]);
    if (canvas->board->plain) {
        buffer_printf(canvas->out,
                      "\"/>\n<path fill=\"none\" stroke=\"%s\" stroke-width=\"3\" d=\"",
                      paint_of(canvas, PAINT_DARK_SQUARE).text);
        for (int i = 0; i < count; i++)
            add_outline(canvas, squares[i]);
    }
    buffer_add(canvas->out, "\"/>\n");
}

static void add_label(const struct canvas *canvas, struct point centre, struct rgb ink,
                      const char *label)
{
    enum { TO_BASELINE = 9 };
    buffer_printf(canvas->out, "<text x=\"%d\" y=\"%d\" fill=\"%s\">", centre.x,
                  centre.y + TO_BASELINE, rgb_name(ink).text);
    xml_add_text(canvas->out, text_of(label));
    buffer_add(canvas->out, "</text>");
}

/* Squares that the margin cannot name carry their own names. */
static void draw_names(const struct canvas *canvas)
{
    const struct diagram_board *board = canvas->board;
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    const int count = diagram_squares(board, squares);
    for (int i = board->number ? 0 : count - board->annex_count; i < count; i++) {
        const struct point at = corner_of(canvas, squares[i]);
        const struct diagram_name name = diagram_square_name(board, squares[i]);
        if (!name.text[0])
            continue;
        buffer_add(canvas->out, "<g font-size=\"18\">");
        add_label(canvas, (struct point){ at.x + 15, at.y + 10 },
                  rgb_ink_on(color_of(canvas, shade_of(canvas->board, squares[i]))), name.text);
        buffer_add(canvas->out, "</g>");
    }
}

/* The left edge of a rank, which an annex may push out. */
static int left_of_rank(const struct canvas *canvas, int rank)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    int left = canvas->size.x;
    for (int i = diagram_squares(canvas->board, squares) - 1; i >= 0; i--)
        if (squares[i].rank == rank && corner_of(canvas, squares[i]).x < left)
            left = corner_of(canvas, squares[i]).x;
    return left;
}

static void draw_files_and_ranks(const struct canvas *canvas)
{
    const struct diagram_board *board = canvas->board;
    const struct rgb ink = color_of(canvas, PAINT_MUTED);
    for (int file = 0; file < board->files; file++) {
        const int x = corner_of(canvas, (struct diagram_square){ (int8_t)file, 0 }).x + HALF;
        add_label(canvas, (struct point){ x, canvas->size.y - MARGIN / 2 - 3 }, ink,
                  (char[]){ (char)('a' + file), '\0' });
    }
    for (int rank = 0; rank < board->ranks; rank++) {
        const struct diagram_square square = { 0, (int8_t)rank };
        add_label(canvas,
                  (struct point){ left_of_rank(canvas, rank) - MARGIN / 2 + 1,
                                  corner_of(canvas, square).y + HALF },
                  ink, diagram_square_name(board, square).text + 1);
    }
}

static void draw_frame(const struct canvas *canvas, bool black_to_move)
{
    const struct render_theme *theme = &canvas->style->theme;
    const int line = theme->finish == FINISH_HARD ? 8 : 2;
    buffer_printf(canvas->out,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\" "
                  "stroke=\"%s\" stroke-width=\"%d\"/>\n",
                  line / 2, line / 2, canvas->size.x - line, canvas->size.y - line,
                  2 * theme->radius, paint_of(canvas, PAINT_PANEL).text,
                  paint_of(canvas, PAINT_BORDER).text, line);
    const bool below = black_to_move == (canvas->board->black_at_bottom != canvas->style->flipped);
    buffer_printf(
        canvas->out,
        "<circle cx=\"%d\" cy=\"%d\" r=\"10\" fill=\"%s\" stroke=\"%s\" stroke-width=\"3\"/>\n",
        canvas->size.x - MARGIN / 2 - line / 2, below ? canvas->size.y - MARGIN - 12 : MARGIN + 12,
        paint_of(canvas, black_to_move ? PAINT_BLACK_PIECE : PAINT_WHITE_PIECE).text,
        paint_of(canvas, PAINT_MUTED).text);
}

static void draw_man(const struct canvas *canvas, const struct diagram_man *man)
{
    const struct point at = corner_of(canvas, man->square);
    buffer_printf(canvas->out, "<use xlink:href=\"#%s\" transform=\"translate(%d %d)%s\"/>\n",
                  man->shape, at.x, at.y, man->small ? " translate(18 31) scale(.64)" : "");
    if (!man->badge)
        return;
    buffer_printf(canvas->out, "<circle cx=\"%d\" cy=\"%d\" r=\"16\"/><g stroke=\"none\">",
                  at.x + 78, at.y + 22);
    add_label(canvas, (struct point){ at.x + 78, at.y + 22 },
              color_of(canvas, man->black ? PAINT_BLACK_DETAIL : PAINT_WHITE_OUTLINE),
              (char[]){ man->badge, '\0' });
    buffer_add(canvas->out, "</g>\n");
}

static void draw_side(const struct canvas *canvas, const struct diagram *diagram, bool black)
{
    buffer_printf(canvas->out,
                  "<g fill=\"%s\" stroke=\"%s\" color=\"%s\" stroke-width=\"%s\" "
                  "stroke-linejoin=\"round\" stroke-linecap=\"round\">\n",
                  paint_of(canvas, black ? PAINT_BLACK_PIECE : PAINT_WHITE_PIECE).text,
                  paint_of(canvas, black ? PAINT_BLACK_OUTLINE : PAINT_WHITE_OUTLINE).text,
                  paint_of(canvas, black ? PAINT_BLACK_DETAIL : PAINT_WHITE_OUTLINE).text,
                  canvas->style->theme.finish == FINISH_HARD ? "4" : "3.2");
    for (int i = 0; i < diagram->man_count; i++)
        if (diagram->men[i].black == black)
            draw_man(canvas, &diagram->men[i]);
    buffer_add(canvas->out, "</g>\n");
}

static void draw_square_mark(const struct canvas *canvas, const struct diagram_mark *mark)
{
    const struct point at = corner_of(canvas, mark->from);
    const struct rgb_name paint = paint_of(canvas, mark->paint);
    if (mark->paint == PAINT_LAST_MOVE)
        buffer_printf(canvas->out,
                      "<path d=\"M%d %dh100v100h-100z\" fill=\"%s\" opacity=\".5\"/>\n", at.x, at.y,
                      paint.text);
    else if (mark->paint == PAINT_CHECK)
        buffer_printf(canvas->out,
                      "<circle cx=\"%d\" cy=\"%d\" r=\"47\" fill=\"%s\" opacity=\".7\"/>\n",
                      at.x + HALF, at.y + HALF, paint.text);
    else
        buffer_printf(canvas->out,
                      "<rect x=\"%d\" y=\"%d\" width=\"92\" height=\"92\" rx=\"14\" fill=\"%s\" "
                      "fill-opacity=\".25\" stroke=\"%s\" stroke-width=\"6\"/>\n",
                      at.x + 4, at.y + 4, paint.text, paint.text);
}

static void draw_arrow(const struct canvas *canvas, const struct diagram_mark *mark)
{
    const struct point from = corner_of(canvas, mark->from);
    const struct point to = corner_of(canvas, mark->to);
    const int neck = (int)lround(hypot(to.x - from.x, to.y - from.y)) - 42;
    buffer_printf(canvas->out,
                  "<path transform=\"translate(%d %d) rotate(%.1f)\" "
                  "d=\"M24-8H%dv-14l36 22-36 22v-14H24z\" fill=\"%s\" opacity=\".82\"/>\n",
                  from.x + HALF, from.y + HALF, atan2(to.y - from.y, to.x - from.x) * 180 / M_PI,
                  neck, paint_of(canvas, mark->paint).text);
}

void svg_draw(struct buffer *out, const struct diagram *diagram, const struct svg_style *style,
              struct text title)
{
    const struct canvas canvas = canvas_of(out, diagram->board, style);
    const struct diagram_mark *const marks_end = diagram->marks + diagram->mark_count;
    buffer_add(out, "<title>");
    xml_add_text(out, title);
    buffer_add(out, "</title>\n");
    if (style->coordinates)
        draw_frame(&canvas, diagram->black_to_move);
    draw_squares(&canvas);
    for (const struct diagram_mark *mark = diagram->marks; mark < marks_end; mark++)
        if (diagram_same_square(mark->from, mark->to))
            draw_square_mark(&canvas, mark);
    if (style->coordinates)
        draw_names(&canvas);
    if (style->coordinates && !diagram->board->number)
        draw_files_and_ranks(&canvas);
    draw_side(&canvas, diagram, false);
    draw_side(&canvas, diagram, true);
    for (const struct diagram_mark *mark = diagram->marks; mark < marks_end; mark++)
        if (!diagram_same_square(mark->from, mark->to))
            draw_arrow(&canvas, mark);
}

void svg_add_pieces(struct buffer *out, const struct diagram_board *board)
{
    const char *start = text_find(board->pieces, text_of("<defs>"));
    const char *end = text_find(board->pieces, text_of("</defs>"));
    for (struct text rest = text_between(start, end); rest.size > 0;)
        buffer_add_text(out, text_trim(text_take_line(&rest)));
    buffer_add(out, "</defs>\n");
}

void svg_begin(struct buffer *out, const struct svg_sheet *sheet)
{
    const struct svg_style *style = sheet->style;
    const struct point size = canvas_of(out, sheet->board, style).size;
    const uint64_t columns = sheet->count < sheet->columns ? sheet->count : sheet->columns;
    const uint64_t rows = (sheet->count + columns - 1) / columns;
    const uint64_t width = columns * (uint64_t)(size.x + GAP) - GAP;
    const uint64_t height = rows * (uint64_t)(size.y + GAP) - GAP;
    const double scale =
        style->width ? (double)style->width / size.x : (double)USUAL_SQUARE_PIXELS / SQUARE;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                  "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%.0f\" height=\"%.0f\" "
                  "viewBox=\"0 0 %" PRIu64 " %" PRIu64 "\" font-family=\"%s\" font-size=\"25\" "
                  "text-anchor=\"middle\"%s>\n",
                  scale * (double)width, scale * (double)height, width, height,
                  render_font_family(style->theme.font), sheet->count == 1 ? " role=\"img\"" : "");
    svg_add_pieces(out, sheet->board);
}

/* A lone diagram stands in the root, so that its title is the picture's. */
void svg_add_placed(struct buffer *out, const struct svg_sheet *sheet, uint64_t index,
                    struct text drawn)
{
    const struct point size = canvas_of(out, sheet->board, sheet->style).size;
    if (sheet->count > 1)
        buffer_printf(out, "<g role=\"img\" transform=\"translate(%" PRIu64 " %" PRIu64 ")\">\n",
                      index % sheet->columns * (uint64_t)(size.x + GAP),
                      index / sheet->columns * (uint64_t)(size.y + GAP));
    buffer_add_text(out, drawn);
    buffer_add(out, sheet->count > 1 ? "</g>\n" : "");
}

void svg_end(struct buffer *out)
{
    buffer_add(out, "</svg>\n");
}

void svg_add_picture(struct buffer *out, const struct diagram *diagram,
                     const struct svg_style *style, struct text title)
{
    svg_begin(out, &(struct svg_sheet){ diagram->board, style, 1, 1 });
    svg_draw(out, diagram, style, title);
    svg_end(out);
}
