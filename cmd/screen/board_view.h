/* The board of any game on a canvas, as large as fits. */
#ifndef TABIYA_SCREEN_BOARD_VIEW_H
#define TABIYA_SCREEN_BOARD_VIEW_H

#include "screen/attire.h"
#include "screen/hand.h"

enum { BOARD_LABEL_WIDTH = 3 };

struct board_view {
    const struct game_look *look;
    struct diagram_board board;
    bool flipped;

    /* Set by board_view_fit. */
    struct rect rect; /* with the coordinates */
    int square_width;
    int square_height;
    /*
     * A square of an even number of rows starts half-way down one, so that its glyph is in its
     * middle. With colour that row is drawn in half blocks; without, it is a line of the grid.
     */
    bool seams;
};

/* Places it at the top left of `room`. False if even the smallest does not fit. */
bool board_view_fit(struct board_view *view, const struct canvas *canvas, struct rect room);

/* With seams, its first row is the one above it. */
struct rect board_view_rect_of(const struct board_view *view, struct diagram_square square);

/* Whether Black's edge is the one drawn at the bottom. */
static inline bool board_view_is_turned(const struct board_view *view)
{
    return view->flipped != view->board.black_at_bottom;
}

/* False if no square in use is there. */
bool board_view_square_at(const struct board_view *view, int x, int y,
                          struct diagram_square *square);

void board_view_draw(const struct board_view *view, struct canvas *canvas,
                     const struct attire *attire, const struct scene *scene,
                     const struct hand *hand);

#endif
