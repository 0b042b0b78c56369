/* What `perft` needs of Tamerlane chess. */
#ifndef TABIYA_TAMERLANE_COUNTING_H
#define TABIYA_TAMERLANE_COUNTING_H

#include "game/counting.h"

extern const struct game_counting tam_counting;

#endif
