/* A diagram of Tamerlane chess as lines of text. */
#ifndef TABIYA_RENDER_TAMERLANE_H
#define TABIYA_RENDER_TAMERLANE_H

#include "render/board.h"
#include "tamerlane/position.h"

struct render_tamerlane_style {
    struct render_style common;
    bool checkered; /* with a1 dark; Timur's board was plain */
    tam_set marks;  /* a star on each that is empty, and brackets round the piece on the others */
};

/* Appends ten ranks, with the citadels beside them, and the line of files. */
void render_tamerlane(struct buffer *out, const struct tam_position *pos,
                      struct render_tamerlane_style style);

/* Appends what the tokens stand for. */
void render_tamerlane_legend(struct buffer *out);

#endif
