/* Choosing the trainer's puzzles from a table. */
#ifndef TABIYA_PLAY_TRAINING_SET_H
#define TABIYA_PLAY_TRAINING_SET_H

#include "endgame/chess_ending.h"
#include "play/training.h"

/* Adds wins, or draws, spread from the easiest to the hardest. An ending may have none. */
MUST_USE enum status training_add_set(struct training *training, const struct chess_ending *ending,
                                      bool defends, const struct endgame_tables *tables,
                                      struct random *random, struct error *err);

#endif
