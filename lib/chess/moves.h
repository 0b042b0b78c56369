/* Listing and making legal moves, in a playable position. */
#ifndef TABIYA_CHESS_MOVES_H
#define TABIYA_CHESS_MOVES_H

#include "base/cpu.h"
#include "chess/position.h"

CPU_DECLARE(int, chess_generate, (const struct chess_position *pos, chess_move *out));
CPU_DECLARE(void, chess_play, (struct chess_position * pos, chess_move move));
CPU_DECLARE(bool, chess_can_move, (const struct chess_position *pos));

/* Fills `out`, which has room for CHESS_MAX_MOVES, and returns how many there are. */
static inline int chess_generate(const struct chess_position *pos, chess_move *out)
{
    return CPU_PICK(chess_generate)(pos, out);
}

/* `move` is legal, or CHESS_NULL_MOVE while the king is not in check. */
static inline void chess_play(struct chess_position *pos, chess_move move)
{
    CPU_PICK(chess_play)(pos, move);
}

/* Whether there is any legal move; much quicker than listing them. */
static inline bool chess_can_move(const struct chess_position *pos)
{
    return CPU_PICK(chess_can_move)(pos);
}

#endif
