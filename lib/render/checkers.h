/* A checkers diagram as lines of text. */
#ifndef TABIYA_RENDER_CHECKERS_H
#define TABIYA_RENDER_CHECKERS_H

#include "checkers/board.h"
#include "render/board.h"

/* Appends eight rows, each with the numbers of its squares beside it. Any placement will do. */
void render_checkers(struct buffer *out, const struct checkers_board *board,
                     struct render_style style);

#endif
