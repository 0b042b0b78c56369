/* The men on a canvas: a glyph or letters on a small square, and a figure of blocks on a large. */
#ifndef TABIYA_SCREEN_FIGURES_H
#define TABIYA_SCREEN_FIGURES_H

#include "render/look.h"
#include "screen/canvas.h"

/* The lowest square that has room for a figure. */
enum { FIGURES_LEAST_HEIGHT = 3 };

static inline bool figures_can_show(const struct canvas *canvas)
{
    return canvas->unicode && canvas->colors != COLORS_NONE;
}

/* Where a square has its glyph or its first letter. */
static inline struct rect figures_middle(struct rect square)
{
    return (struct rect){ square.x + (square.width - 1) / 2, square.y + square.height / 2, 1, 1 };
}

/* Draws the man as large as the square allows, and leaves the rest of the square as it is. */
void figures_draw(struct canvas *canvas, struct rect square, const struct game_look *look,
                  struct look_man man, struct rgb ground);

#endif
