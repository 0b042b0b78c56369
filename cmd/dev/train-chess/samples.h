/* The positions of a game that a static evaluation can learn from. */
#ifndef TABIYA_TRAIN_CHESS_SAMPLES_H
#define TABIYA_TRAIN_CHESS_SAMPLES_H

#include "cli/lesson.h"
#include "pgn/tree.h"

/* Appends a keyed_sample for each quiet position of the main line that has an [%eval]. */
void samples_add(struct buffer *out, const struct pgn_game *game);

#endif
