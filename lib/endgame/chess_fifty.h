/* The fifty-move rule, of which a distance to mate knows nothing. These serve endgame_game. */
#ifndef TABIYA_ENDGAME_CHESS_FIFTY_H
#define TABIYA_ENDGAME_CHESS_FIFTY_H

#include "endgame/tables.h"

int chess_fifty_plies_left(const struct game_position *pos);

/* False only if the win is sure against every defence, and still so after the quickest move. */
bool chess_fifty_may_spoil(const struct endgame_tables *tables, const struct game_position *pos,
                           endgame_entry entry);

#endif
