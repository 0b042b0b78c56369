/* A chess diagram as lines of text. */
#ifndef TABIYA_RENDER_BOARD_H
#define TABIYA_RENDER_BOARD_H

#include "base/buffer.h"
#include "chess/position.h"

/* Both squares are middle tones, so that pure white and pure black pieces show on either. */
enum {
    RENDER_LIGHT_SQUARE = 144,
    RENDER_DARK_SQUARE = 101,
    RENDER_WHITE_PIECE = 231,
    RENDER_BLACK_PIECE = 16,
};

/* Zeroed, it gives ASCII letters with White at the bottom. */
struct render_style {
    bool unicode;
    bool color; /* 256-colour escape sequences */
    bool flipped;
};

const char *render_figurine(enum piece piece, enum color color);

/* Appends the escape sequence for a square and its piece, both among the 256 colours. */
void render_add_colors(struct buffer *out, int ground, int ink);

/* Appends eight ranks and the line of files. Any placement will do. */
void render_board(struct buffer *out, const struct chess_position *pos, struct render_style style);

#endif
