/* Diagrams as SVG, with no CSS and no scripts, so that any program shows them alike. */
#ifndef TABIYA_RENDER_SVG_H
#define TABIYA_RENDER_SVG_H

#include "render/diagram.h"

struct svg_style {
    struct render_theme theme;
    enum render_mode mode;
    bool flipped;
    bool coordinates; /* with them come a frame, and a dot beside the side to move */
    int width;        /* of one diagram, in pixels; 0 for 50 a square */
};

/* A picture of `count` diagrams of one board, in rows of `columns`. */
struct svg_sheet {
    const struct diagram_board *board;
    const struct svg_style *style;
    uint64_t count;
    uint64_t columns;
};

/* A picture is svg_begin, then svg_add_placed for each diagram, then svg_end. */
void svg_begin(struct buffer *out, const struct svg_sheet *sheet);
void svg_add_placed(struct buffer *out, const struct svg_sheet *sheet, uint64_t index,
                    struct text drawn);
void svg_end(struct buffer *out);

/* Draws a diagram for svg_add_placed. `title` is UTF-8, and says in words what it shows. */
void svg_draw(struct buffer *out, const struct diagram *diagram, const struct svg_style *style,
              struct text title);

/* The whole picture of one diagram. */
void svg_add_picture(struct buffer *out, const struct diagram *diagram,
                     const struct svg_style *style, struct text title);

/* The <defs> of the board's pieces, for a page that draws with them itself. */
void svg_add_pieces(struct buffer *out, const struct diagram_board *board);

#endif
