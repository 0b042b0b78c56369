/* Checkers behind the game interface. */
#ifndef TABIYA_CHECKERS_RULES_H
#define TABIYA_CHECKERS_RULES_H

#include "checkers/position.h"

_Static_assert((int)CHECKERS_MAX_MOVES <= (int)GAME_MAX_MOVES, "they must fit");

const struct game_rules *checkers_rules(void);

#endif
