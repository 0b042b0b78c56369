/* Tamerlane chess behind the game interface. */
#ifndef TABIYA_TAMERLANE_RULES_H
#define TABIYA_TAMERLANE_RULES_H

#include "game/game.h"

const struct game_rules *tamerlane_rules(void);

#endif
