#include "screen/board_view.h"

#include "screen/figures.h"

static int margin_of(const struct board_view *view)
{
    return view->board.annex_count > 0;
}

bool board_view_fit(struct board_view *view, const struct canvas *canvas, struct rect room)
{
    /* Two letters are centred in an even width, and a single glyph in an odd one. */
    static const struct {
        int width;
        int height;
        bool for_glyphs;
        bool for_letters;
    } sizes[] = { { 11, 5, true, true }, { 9, 4, true, true },  { 7, 3, true, true },
                  { 6, 2, false, true }, { 5, 2, true, false }, { 4, 2, false, true },
                  { 4, 1, false, true }, { 3, 1, true, true } };
    const bool letters = look_is_lettered(view->look);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int height = sizes[i].height;
        /* Without colour, large squares need the grid to part them. */
        if (!(letters ? sizes[i].for_letters : sizes[i].for_glyphs) ||
            (canvas->colors == COLORS_NONE && height > 1 && height % 2 == 1))
            continue;
        const bool figures = !letters && figures_can_show(canvas) && height >= FIGURES_LEAST_HEIGHT;
        view->square_width = sizes[i].width;
        view->square_height = height;
        view->seams = height % 2 == 0 && !figures;
        view->rect = (struct rect){ room.x, room.y,
                                    BOARD_LABEL_WIDTH + (view->board.files + 2 * margin_of(view)) *
                                                            view->square_width,
                                    view->board.ranks * height + view->seams + 1 };
        if (view->rect.width <= room.width && view->rect.height <= room.height)
            return true;
    }
    return false;
}

struct rect board_view_rect_of(const struct board_view *view, struct diagram_square square)
{
    const bool turned = board_view_is_turned(view);
    const int column =
        (turned ? view->board.files - 1 - square.file : square.file) + margin_of(view);
    const int row = turned ? square.rank : view->board.ranks - 1 - square.rank;
    return (struct rect){ view->rect.x + BOARD_LABEL_WIDTH + column * view->square_width,
                          view->rect.y + row * view->square_height, view->square_width,
                          view->square_height };
}

bool board_view_square_at(const struct board_view *view, int x, int y,
                          struct diagram_square *square)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = diagram_squares(&view->board, squares); i-- > 0;) {
        *square = squares[i];
        if (rect_has(board_view_rect_of(view, *square), x, y))
            return diagram_square_name(&view->board, *square).text[0];
    }
    return false;
}
