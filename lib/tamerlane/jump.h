/* The jump of the waiting pawn of pawns. */
#ifndef TABIYA_TAMERLANE_JUMP_H
#define TABIYA_TAMERLANE_JUMP_H

#include "tamerlane/sets.h"

/* Where the waiting pawn on `from` can land, with no regard to check. */
tam_set tam_jump_targets(const struct tam_position *pos, const struct tam_sets *sets, int from);

#endif
