/* Positions and games as diagrams, by their game's look. */
#ifndef TABIYA_RENDER_LOOK_DIAGRAM_H
#define TABIYA_RENDER_LOOK_DIAGRAM_H

#include "pgn/tree.h"
#include "render/look.h"

/* Any placement will do; in a valid one a check is marked. The diagram borrows `board`. */
void diagram_set(struct diagram *diagram, const struct diagram_board *board,
                 const struct game_look *look, const struct game_position *pos);

/* The end of the main line, with its last move, and the [%cal] and [%csl] marks given there. */
void diagram_set_game(struct diagram *diagram, const struct diagram_board *board,
                      const struct game_look *look, const struct pgn_game *game);

/* Adds the [%cal] and [%csl] marks of a node's comments. Bad ones are left out. */
void diagram_add_noted_marks(struct diagram *diagram, const struct pgn_game *game, pgn_index node);

#endif
