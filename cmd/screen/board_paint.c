/* Painting the board: its squares, their marks and names, and the men. */
#include "screen/board_view.h"
#include "screen/figures.h"

struct painter {
    const struct board_view *view;
    struct canvas *canvas;
    const struct attire *attire;
    const struct scene *scene;
    const struct hand *hand;
    bool targets[HAND_SPAN][HAND_SPAN];
};

static bool is_end_of(struct diagram_mark mark, struct diagram_square square)
{
    return diagram_same_square(mark.from, square) || diagram_same_square(mark.to, square);
}

static enum tint tint_of(const struct painter *painter, struct diagram_square square)
{
    const struct hand *hand = painter->hand;
    const struct scene *scene = painter->scene;
    const struct game_look *look = painter->view->look;
    if (!diagram_square_name(&painter->view->board, square).text[0])
        return TINT_NONE;
    if (hand->pointing && diagram_same_square(hand->cursor, square))
        return TINT_CURSOR;
    if (hand->holding && hand_has_touched(hand, square))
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

static struct rgb ground_of(const struct painter *painter, struct diagram_square square)
{
    return attire_tones(painter->attire)
        ->squares[tint_of(painter, square)][is_dark(painter, square)];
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

static void draw_ground(const struct painter *painter, struct diagram_square square)
{
    const struct rect rect = board_view_rect_of(painter->view, square);
    const struct rgb ground = ground_of(painter, square);
    struct canvas *canvas = painter->canvas;
    const bool seams = painter->view->seams;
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
    if (colored ? painter->attire->checkered : painter->view->seams && !is_dark(painter, square))
        return "";
    return !colored && is_dark(painter, square) ? ":" : unicode ? "·" : ".";
}

/* A man that is part of the way through its jump stands where it has got to. */
static struct look_man man_on(const struct painter *painter, struct diagram_square square)
{
    const struct hand *hand = painter->hand;
    if (hand->holding && diagram_same_square(square, hand_place(hand)))
        square = hand->held;
    else if (hand->holding && diagram_same_square(square, hand->held))
        return (struct look_man){ LOOK_EMPTY, false };
    return painter->view->look->man_at(&painter->scene->pos, square);
}

/* In the top left corner, or beside the man; the smallest square has room for only one of them. */
static void draw_number(const struct painter *painter, struct rect rect, struct text number,
                        struct rgb ground)
{
    const bool seams = painter->view->seams;
    const bool grid = seams && painter->canvas->colors == COLORS_NONE;
    /* On these middle tones, any fainter ink is too weak for text. */
    const struct pen pen = { .ink = rgb_ink_on(ground), .ground = ground };
    canvas_put(painter->canvas, rect.x + (grid || rect.height == 1), rect.y + (seams && !grid), 2,
               number, pen);
}

static void draw_square(const struct painter *painter, struct diagram_square square)
{
    const struct board_view *view = painter->view;
    struct canvas *canvas = painter->canvas;
    const struct diagram_name name = diagram_square_name(&view->board, square);

    const struct rgb ground = ground_of(painter, square);
    const struct rect rect = board_view_rect_of(view, square);
    /* A number that shares the man's row pushes it aside. */
    struct rect room = rect;
    room.x += view->board.number && rect.height == 2 && canvas->colors != COLORS_NONE;
    const struct rect middle = figures_middle(room);
    const struct pen faint = { .ink = rgb_mix(ground, rgb_ink_on(ground), 45), .ground = ground };
    if (!name.text[0])
        return;
    const struct look_man man = man_on(painter, square);
    const bool bare = man.kind == LOOK_EMPTY && !painter->targets[square.rank][square.file + 1];
    if (man.kind != LOOK_EMPTY)
        figures_draw(canvas, room, view->look, man, ground);
    else if (!bare || !view->board.number)
        canvas_put(canvas, middle.x, middle.y, 1, text_of(filler_of(painter, square)), faint);
    if (view->board.number && (rect.height > 1 || bare))
        draw_number(painter, rect, text_of(name.text), ground);
    const bool wide = rect.width > 3 && look_is_lettered(view->look);
    if (canvas->colors == COLORS_NONE)
        draw_brackets(canvas, middle.x - 1, middle.x + 1 + wide, middle.y,
                      tint_of(painter, square));
}

static void draw_label(const struct painter *painter, struct diagram_square square)
{
    const struct board_view *view = painter->view;
    const struct pen pen = attire_pen(painter->attire, PAINT_MUTED, PAINT_BACKGROUND);
    const struct diagram_name name = diagram_square_name(&view->board, square);
    const struct rect rect = board_view_rect_of(view, square);
    const struct text rank = text_of(name.text + 1);
    canvas_put(painter->canvas, rect.x + (rect.width - 1) / 2, view->rect.y + view->rect.height - 1,
               1, (struct text){ name.text, 1 }, pen);
    canvas_put(painter->canvas, view->rect.x + BOARD_LABEL_WIDTH - 1 - (int)rank.size,
               rect.y + rect.height / 2, 2, rank, pen);
}

void board_view_draw(const struct board_view *view, struct canvas *canvas,
                     const struct attire *attire, const struct scene *scene,
                     const struct hand *hand)
{
    struct painter painter = {
        .view = view, .canvas = canvas, .attire = attire, .scene = scene, .hand = hand
    };
    if (scene->movable)
        hand_targets(hand, view->look, &scene->pos, painter.targets);
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    const int count = diagram_squares(&view->board, squares);
    for (int i = 0; i < count; i++)
        draw_ground(&painter, squares[i]);
    for (int i = 0; i < count; i++) {
        draw_square(&painter, squares[i]);
        if (!view->board.number)
            draw_label(&painter, squares[i]);
    }
}
