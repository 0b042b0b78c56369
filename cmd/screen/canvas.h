/* A window's worth of characters, drawn anew each time and sent as the rows that have changed. */
#ifndef TABIYA_SCREEN_CANVAS_H
#define TABIYA_SCREEN_CANVAS_H

#include "base/buffer.h"
#include "render/rgb.h"

enum canvas_colors { COLORS_NONE, COLORS_256, COLORS_TRUE };

struct rect {
    int x;
    int y;
    int width;
    int height;
};

static inline bool rect_has(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

struct pen {
    struct rgb ink;
    struct rgb ground;
    bool bold;
    bool marked; /* without colour, it is shown in reverse */
};

struct canvas_cell {
    char text[8]; /* empty for the second half of a wide character */
    struct pen pen;
};

/* Starts zeroed, but for `colors` and `unicode`. What falls outside it is dropped. */
struct canvas {
    enum canvas_colors colors;
    bool unicode;
    bool light_ink; /* the terminal has said that its own background is dark */
    int width;
    int height;
    struct canvas_cell *cells;
    uint64_t *shown; /* a hash of each row as the terminal has it */
    struct buffer scratch;
};

/* Both forget what the terminal shows. */
MUST_USE bool canvas_resize(struct canvas *canvas, int width, int height);
void canvas_forget(struct canvas *canvas);
void canvas_release(struct canvas *canvas);

void canvas_fill(struct canvas *canvas, struct rect rect, struct pen pen);

/* Colours the upper or the lower half of a cell, which then shows no character. */
void canvas_paint_half(struct canvas *canvas, int x, int y, bool upper, struct rgb color);

/* Writes anyone's text, made printable and cut to `most` columns. Returns the columns taken. */
int canvas_put(struct canvas *canvas, int x, int y, int most, struct text text, struct pen pen);

/* Writes it as lines broken between words, and returns how many it needs, which may not all fit. */
int canvas_wrap(struct canvas *canvas, struct rect rect, struct text text, struct pen pen);

/* Appends what brings the terminal up to date, and leaves its cursor at the place given. */
void canvas_flush(struct canvas *canvas, struct buffer *out, int cursor_x, int cursor_y);

#endif
