/* A position that someone names either way: by its FEN, or by the moves that lead to it. */
#ifndef TABIYA_CHESS_REACH_H
#define TABIYA_CHESS_REACH_H

#include "base/error.h"
#include "chess/position.h"

/* Moves are played from the ordinary start. The position is playable. `warnings` may be null. */
MUST_USE enum status chess_reach_by_text(struct chess_position *pos, struct text text,
                                         struct warnings *warnings, struct error *err);

#endif
