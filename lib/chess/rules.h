/* Chess behind the game interface. A game_move of chess is a chess_move. */
#ifndef TABIYA_CHESS_RULES_H
#define TABIYA_CHESS_RULES_H

#include "base/cpu.h"
#include "chess/position.h"
#include "game/game.h"

_Static_assert(sizeof(struct chess_position) <= sizeof(struct game_position), "it must fit");
_Static_assert((int)CHESS_MAX_MOVES <= (int)GAME_MAX_MOVES, "they must fit");

CPU_DECLARE(const struct game_rules *, chess_rules, (void));

static inline const struct game_rules *chess_rules(void)
{
    return CPU_PICK(chess_rules)();
}

/* The chess position that a game_position holds. */
static inline struct chess_position *chess_in(struct game_position *pos)
{
    return (struct chess_position *)pos->bytes;
}

static inline const struct chess_position *chess_of(const struct game_position *pos)
{
    return (const struct chess_position *)pos->bytes;
}

#endif
