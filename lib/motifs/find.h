/* Finding motifs. Both add to `list`. */
#ifndef TABIYA_MOTIFS_FIND_H
#define TABIYA_MOTIFS_FIND_H

#include "motifs/line.h"
#include "motifs/motif.h"

/* What the move at `ply` does. */
void motifs_of_move(struct motif_list *list, const struct motif_line *line, int ply);

/* What stands on the board, first what favours the side to move. */
void motifs_of_board(struct motif_list *list, const struct chess_position *pos);

#endif
