/* What `perft` needs of checkers beyond its rules. */
#ifndef TABIYA_CHECKERS_COUNTING_H
#define TABIYA_CHECKERS_COUNTING_H

#include "game/counting.h"

extern const struct game_counting checkers_counting;

#endif
