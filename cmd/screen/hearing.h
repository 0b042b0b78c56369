/* What a typed line means: a command, a move, or the answer to a question. */
#ifndef TABIYA_SCREEN_HEARING_H
#define TABIYA_SCREEN_HEARING_H

#include "screen/desk.h"

void desk_hear(struct desk *desk, struct text line);

/* Makes the move, if there is one, or else asks which is meant. */
void desk_reach(struct desk *desk, game_move move);

#endif
