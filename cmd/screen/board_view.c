/*
 * A square of an even number of rows starts half-way down one, so that its man is in its middle.
 * With colour that row is drawn in half blocks; without, it is a line of the grid.
 */
#include "screen/board_view.h"

enum { LABEL_WIDTH = 3 };

/* What a square shows, in rising order of precedence. */
enum tint { TINT_NONE, TINT_LAST, TINT_CHECK, TINT_HINT, TINT_TARGET, TINT_HELD, TINT_CURSOR };

struct painter {
    const struct board_view *view;
    struct canvas *canvas;
    const struct attire *attire;
    const struct scene *scene;
    const struct hand *hand;
    struct rgb squares[2]; /* light, dark */
    bool targets[HAND_SPAN][HAND_SPAN];
};

static int margin_of(const struct board_view *view)
{
    return view->board.annex_count > 0;
}

static bool has_seams(const struct board_view *view)
{
    return view->square_height % 2 == 0;
}

bool board_view_fit(struct board_view *view, struct rect room)
{
    static const struct {
        int width;
        int height;
    } sizes[] = { { 9, 4 }, { 7, 3 }, { 5, 2 }, { 4, 2 }, { 4, 1 }, { 3, 1 } };
    const bool long_tokens =
        view->look->face((struct look_man){ view->look->kinds - 1, false }).token[1];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        /* A token of two letters is centred in an even width, and a single glyph in an odd one. */
        if (sizes[i].width == 4 && !long_tokens)
            continue;
        view->square_width = sizes[i].width + (long_tokens && sizes[i].width > 4);
        view->square_height = sizes[i].height;
        view->rect = (struct rect){ room.x, room.y,
                                    LABEL_WIDTH + (view->board.files + 2 * margin_of(view)) *
                                                      view->square_width,
                                    view->board.ranks * view->square_height + has_seams(view) + 1 };
        if (view->rect.width <= room.width && view->rect.height <= room.height)
            return true;
    }
    return false;
}

/* For a square of even height, its first row is the seam above it. */
static struct rect rect_of(const struct board_view *view, struct diagram_square square)
{
    const bool turned = board_view_is_turned(view);
    const int column =
        (turned ? view->board.files - 1 - square.file : square.file) + margin_of(view);
    const int row = turned ? square.rank : view->board.ranks - 1 - square.rank;
    return (struct rect){ view->rect.x + LABEL_WIDTH + column * view->square_width,
                          view->rect.y + row * view->square_height, view->square_width,
                          view->square_height };
}

bool board_view_square_at(const struct board_view *view, int x, int y,
                          struct diagram_square *square)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = diagram_squares(&view->board, squares); i-- > 0;) {
        *square = squares[i];
        if (rect_has(rect_of(view, *square), x, y))
            return diagram_square_name(&view->board, *square).text[0];
    }
    return false;
}

static bool is_end_of(struct diagram_mark mark, struct diagram_square square)
{
    return diagram_same_square(mark.from, square) || diagram_same_square(mark.to, square);
}

static enum tint tint_of(const struct painter *painter, struct diagram_square square)
{
    const struct hand *hand = painter->hand;
    const struct scene *scene = painter->scene;
    const struct game_look *look = painter->view->look;
    if (hand->pointing && diagram_same_square(hand->cursor, square))
        return TINT_CURSOR;
    if (hand->holding && diagram_same_square(hand->held, square))
        return TINT_HELD;
    if (painter->targets[square.rank][square.file + 1])
        return TINT_TARGET;
    if (hand->hinting && is_end_of(hand->hint, square))
        return TINT_HINT;
    if (scene->valid && look->is_checked && look->is_checked(&scene->pos, square))
        return TINT_CHECK;
    return scene->has_last && is_end_of(scene->last, square) ? TINT_LAST : TINT_NONE;
}

static bool is_dark(const struct painter *painter, struct diagram_square square)
{
    const struct diagram_board *board = &painter->view->board;
    if (square.file < 0 || square.file >= board->files)
        return true;
    return (painter->attire->checkered || board->number) && (square.file + square.rank) % 2 == 0;
}

static struct rgb ground_of(const struct painter *painter, struct diagram_square square,
                            enum tint tint)
{
    static const struct {
        enum render_paint paint;
        int percent;
    } tints[] = {
        [TINT_NONE] = { PAINT_LAST_MOVE, 0 }, [TINT_LAST] = { PAINT_LAST_MOVE, 40 },
        [TINT_CHECK] = { PAINT_CHECK, 75 },   [TINT_HINT] = { PAINT_BLUE, 45 },
        [TINT_TARGET] = { PAINT_GREEN, 40 },  [TINT_HELD] = { PAINT_GREEN, 70 },
        [TINT_CURSOR] = { PAINT_BLUE, 70 },
    };
    const struct render_palette *palette = attire_palette(painter->attire);
    return rgb_mix(painter->squares[is_dark(painter, square)], palette->paints[tints[tint].paint],
                   tints[tint].percent);
}

void board_view_draw_man(struct canvas *canvas, struct look_face face, bool black, int x, int y,
                         struct rgb ground)
{
    const char *figurine = !canvas->unicode                ? NULL
                           : canvas->colors == COLORS_NONE ? face.figurine
                                                           : face.solid;
    const struct pen pen = { render_bare_piece(black), ground, true, false };
    canvas_put(canvas, x, y, 2, text_of(figurine ? figurine : face.token), pen);
}

static void draw_grid(struct canvas *canvas, struct rect rect)
{
    for (int y = 0; y <= rect.height; y++) {
        for (int x = 0; x <= rect.width; x++) {
            const char line = " -|+"[(y % rect.height == 0) + 2 * (x % rect.width == 0)];
            canvas_put(canvas, rect.x + x, rect.y + y, 1, (struct text){ &line, 1 },
                       (struct pen){ 0 });
        }
    }
}

static void draw_ground(const struct painter *painter, struct rect rect, struct rgb ground)
{
    struct canvas *canvas = painter->canvas;
    const bool seams = has_seams(painter->view);
    const bool halves = seams && canvas->unicode;
    if (canvas->colors == COLORS_NONE) {
        if (seams)
            draw_grid(canvas, rect);
        return;
    }
    canvas_fill(canvas, (struct rect){ rect.x, rect.y + halves, rect.width, rect.height - halves },
                (struct pen){ .ink = ground, .ground = ground });
    for (int x = rect.x; halves && x < rect.x + rect.width; x++) {
        canvas_paint_half(canvas, x, rect.y, false, ground);
        canvas_paint_half(canvas, x, rect.y + rect.height, true, ground);
    }
}

/* Without colour, brackets say what a tint would. */
static void draw_brackets(struct canvas *canvas, int left, int right, int y, enum tint tint)
{
    static const char *const brackets[] = {
        [TINT_NONE] = "",     [TINT_LAST] = "''", [TINT_CHECK] = "!!",  [TINT_HINT] = "??",
        [TINT_TARGET] = "()", [TINT_HELD] = "{}", [TINT_CURSOR] = "[]",
    };
    for (int i = 0; i < 2 && brackets[tint][0]; i++)
        canvas_put(canvas, i == 0 ? left : right, y, 1, (struct text){ &brackets[tint][i], 1 },
                   (struct pen){ .bold = true });
}

/* What an empty square shows, where neither its number nor its colour tells it from the next. */
static const char *filler_of(const struct painter *painter, struct diagram_square square)
{
    const bool unicode = painter->canvas->unicode;
    const bool colored = painter->canvas->colors != COLORS_NONE;
    if (painter->targets[square.rank][square.file + 1])
        return unicode ? "•" : "*";
    if (colored ? painter->attire->checkered
                : has_seams(painter->view) && !is_dark(painter, square))
        return "";
    return !colored && is_dark(painter, square) ? ":" : unicode ? "·" : ".";
}

static void draw_square(const struct painter *painter, struct diagram_square square)
{
    const struct board_view *view = painter->view;
    struct canvas *canvas = painter->canvas;
    const struct diagram_name name = diagram_square_name(&view->board, square);
    const enum tint tint = name.text[0] ? tint_of(painter, square) : TINT_NONE;
    const struct rgb ground = ground_of(painter, square, tint);
    const struct rect rect = rect_of(view, square);
    const int x = rect.x + (rect.width - 1) / 2;
    const int y = rect.y + rect.height / 2;
    const struct pen faint = { .ink = rgb_mix(ground, rgb_ink_on(ground), 45), .ground = ground };
    draw_ground(painter, rect, ground);
    if (!name.text[0])
        return;
    const struct look_man man = view->look->man_at(&painter->scene->pos, square);
    if (man.kind != LOOK_EMPTY)
        board_view_draw_man(canvas, view->look->face(man), man.black, x, y, ground);
    else if (view->board.number && !painter->targets[square.rank][square.file + 1])
        canvas_put(canvas, x, y, 2, text_of(name.text), faint);
    else
        canvas_put(canvas, x, y, 1, text_of(filler_of(painter, square)), faint);
    const bool wide = rect.width % 2 == 0 || (view->board.number && rect.width > 3);
    if (canvas->colors == COLORS_NONE)
        draw_brackets(canvas, x - 1, x + 1 + wide, y, tint);
}

static void draw_label(const struct painter *painter, struct diagram_square square)
{
    const struct board_view *view = painter->view;
    const struct pen pen = attire_pen(painter->attire, PAINT_MUTED, PAINT_BACKGROUND);
    const struct diagram_name name = diagram_square_name(&view->board, square);
    const struct rect rect = rect_of(view, square);
    const struct text rank = text_of(name.text + 1);
    canvas_put(painter->canvas, rect.x + (rect.width - 1) / 2, view->rect.y + view->rect.height - 1,
               1, (struct text){ name.text, 1 }, pen);
    canvas_put(painter->canvas, view->rect.x + LABEL_WIDTH - 1 - (int)rank.size,
               rect.y + rect.height / 2, 2, rank, pen);
}

void board_view_draw(const struct board_view *view, struct canvas *canvas,
                     const struct attire *attire, const struct scene *scene,
                     const struct hand *hand)
{
    struct painter painter = {
        .view = view, .canvas = canvas, .attire = attire, .scene = scene, .hand = hand
    };
    for (int dark = 0; dark < 2; dark++)
        painter.squares[dark] =
            render_bare_square(attire_palette(attire), dark, canvas->colors == COLORS_256);
    if (scene->movable)
        hand_targets(hand, view->look, &scene->pos, painter.targets);
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = diagram_squares(&view->board, squares); i-- > 0;) {
        draw_square(&painter, squares[i]);
        if (!view->board.number)
            draw_label(&painter, squares[i]);
    }
}
