/* Random positions. */
#ifndef TABIYA_TAMERLANE_SCATTER_H
#define TABIYA_TAMERLANE_SCATTER_H

#include "base/random.h"
#include "tamerlane/position.h"

/* A valid position with few pieces and a move to make, in which the special rules are near. */
void tam_scatter(struct tam_position *pos, enum tam_setup setup, struct random *random);

/* Makes up to `plies` random moves, but none that ends the game. */
void tam_wander(struct tam_position *pos, int plies, struct random *random);

#endif
