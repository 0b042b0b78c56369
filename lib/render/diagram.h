/* A position of any game as something to draw: a board, the men on it, and marks over them. */
#ifndef TABIYA_RENDER_DIAGRAM_H
#define TABIYA_RENDER_DIAGRAM_H

#include "base/error.h"
#include "render/theme.h"

enum { DIAGRAM_MOST_SQUARES = 128, DIAGRAM_MOST_MARKS = 128, DIAGRAM_MOST_ANNEXES = 2 };

/* From 0 at the bottom left, before any flip. An annex lies past the edge, so it may be -1. */
struct diagram_square {
    int8_t file;
    int8_t rank;
};

struct diagram_name {
    char text[8];
};

struct diagram_board {
    int files;
    int ranks;
    /* Squares that stick out from the left or the right side, such as Tamerlane's citadels. */
    int annex_count;
    struct diagram_annex {
        struct diagram_square square;
        struct diagram_name name;
    } annexes[DIAGRAM_MOST_ANNEXES];
    /*
     * For a game that numbers its squares, as checkers does: the number, or 0 for a square not in
     * use. NULL for letters and ranks.
     */
    int (*number)(struct diagram_square square);
    bool black_at_bottom;
    bool plain; /* its squares are of one colour, but for the annexes */
    /* An SVG file whose <defs> has a shape for each kind of man, in the manner of chess_pieces.svg.
     */
    struct text pieces;
};

struct diagram_man {
    struct diagram_square square;
    const char *shape; /* its id among the board's pieces */
    bool black;
    bool small; /* a reduced copy, as Tamerlane's pawns are */
    char badge; /* a letter or digit to show beside it, or 0 */
};

/* An arrow or, where the two squares are one, a ring. */
struct diagram_mark {
    struct diagram_square from;
    struct diagram_square to;
    enum render_paint paint; /* PAINT_LAST_MOVE and PAINT_CHECK tint the square instead */
};

struct diagram {
    const struct diagram_board *board;
    bool black_to_move;
    int man_count;
    int mark_count;
    struct diagram_man men[DIAGRAM_MOST_SQUARES];
    struct diagram_mark marks[DIAGRAM_MOST_MARKS];
};

/* Fills `out`, which has room for DIAGRAM_MOST_SQUARES, annexes last, and returns how many. */
int diagram_squares(const struct diagram_board *board, struct diagram_square *out);

/* "e4", "k10", "z9" or "23"; empty for a square not in use. */
struct diagram_name diagram_square_name(const struct diagram_board *board,
                                        struct diagram_square square);

/* The square in use that has this name, in either case. */
bool diagram_find_square(const struct diagram_board *board, struct text name,
                         struct diagram_square *square);

/* As diagram_squares, but only those in use. */
int diagram_used_squares(const struct diagram_board *board, struct diagram_square *out);

static inline bool diagram_same_square(struct diagram_square a, struct diagram_square b)
{
    return a.file == b.file && a.rank == b.rank;
}

/* Returns false, and does nothing, when there is no more room. */
bool diagram_add_mark(struct diagram *diagram, struct diagram_mark mark);

static inline void diagram_tint(struct diagram *diagram, struct diagram_square square,
                                enum render_paint paint)
{
    diagram_add_mark(diagram, (struct diagram_mark){ square, square, paint });
}

/*
 * Adds a list as [%cal] and [%csl] have it: "Ge2e4,Rd1h5" with `arrows`, else "Gd4,Rf7". A colour
 * may be left out, for green, and a dash may stand between two squares. Every good item is added,
 * and the error names the first bad one.
 */
enum status diagram_add_marks(struct diagram *diagram, struct text list, bool arrows,
                              struct error *err);

#endif
