/* What the books know about simple endings, which games between people show too seldom to teach. */
#ifndef TABIYA_CHESS_ENDINGS_H
#define TABIYA_CHESS_ENDINGS_H

#include "chess/position.h"

/* A mate that is only a matter of technique is worth more than this. */
enum { CHESS_MOST_GUESS = 3000 };

/* A quick test that spares most positions the next one. */
ALWAYS_INLINE bool chess_may_be_known_ending(const struct chess_position *pos)
{
    const bitboard officers = chess_occupied(pos) & ~pos->by_piece[PAWN] & ~pos->by_piece[KING];
    return board_count(officers) <= 4 || !board_has_several(pos->by_color[WHITE]) ||
           !board_has_several(pos->by_color[BLACK]);
}

/* `guess`, corrected if the ending is a known one. Both are centipawns for the side to move. */
int chess_judge_ending(const struct chess_position *pos, int guess);

#endif
