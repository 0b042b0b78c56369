/* Chess as a diagram. */
#ifndef TABIYA_RENDER_CHESS_DIAGRAM_H
#define TABIYA_RENDER_CHESS_DIAGRAM_H

#include "chess/position.h"
#include "pgn/tree.h"
#include "render/diagram.h"

struct diagram_board chess_diagram_board(void);

/* Any placement will do. A king in check is marked. The diagram borrows `board`. */
void chess_diagram_set(struct diagram *diagram, const struct diagram_board *board,
                       const struct chess_position *pos);

/* The end of the main line, with its last move, and the [%cal] and [%csl] marks given there. */
void chess_diagram_set_game(struct diagram *diagram, const struct diagram_board *board,
                            const struct pgn_game *game);

/* The two squares that show a move, which is not the null move, as it is spoken in `pos`. */
struct diagram_mark chess_diagram_arrow(const struct chess_position *pos, chess_move move,
                                        enum render_paint paint);

/* Adds the [%cal] and [%csl] marks of a node's comments, for any game. Bad ones are left out. */
void diagram_add_noted_marks(struct diagram *diagram, const struct pgn_game *game, pgn_index node);

#endif
