/*
 * A palette as a terminal shows it. Its pieces are white and black and have no outline, so
 * every square, marked or not, is brought to the middle tones on which both show.
 */
#ifndef TABIYA_RENDER_TONES_H
#define TABIYA_RENDER_TONES_H

#include "render/theme.h"

enum tint {
    TINT_NONE,
    TINT_LAST,
    TINT_CHECK,
    TINT_HINT,
    TINT_TARGET,
    TINT_HELD,
    TINT_CURSOR,
    TINTS
};

struct render_tones {
    struct render_palette palette; /* for all but the board */
    struct rgb squares[TINTS][2];  /* light, dark */
};

/* With `of_256` the words, their grounds and the squares are among a terminal's 256 colours. */
struct render_tones render_tones_of(const struct render_palette *palette, bool of_256);

static inline struct rgb render_bare_piece(bool black)
{
    return black ? (struct rgb){ 0, 0, 0 } : (struct rgb){ 255, 255, 255 };
}

#endif
