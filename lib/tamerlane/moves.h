/* The legal moves of a valid position, and how its game stands. */
#ifndef TABIYA_TAMERLANE_MOVES_H
#define TABIYA_TAMERLANE_MOVES_H

#include "base/cpu.h"
#include "tamerlane/sets.h"

/* Fills `out`, which has room for GAME_MAX_MOVES, and returns how many. */
CPU_DECLARE(int, tam_generate, (const struct tam_position *pos, game_move *out));

/* The same and its parts, for a hot unit that has the sets. The targets include the swap. */
CPU_DECLARE(int, tam_list_moves,
            (const struct tam_position *pos, const struct tam_sets *sets, game_move *out));
CPU_DECLARE(tam_set, tam_legal_targets,
            (const struct tam_position *pos, const struct tam_sets *sets, int from, bool in_check));
CPU_DECLARE(bool, tam_can_move, (const struct tam_position *pos, const struct tam_sets *sets));

/* The lines of exactly `depth` plies, which is at least 1. */
CPU_DECLARE(uint64_t, tam_count, (const struct tam_position *pos, int depth));

static inline int tam_generate(const struct tam_position *pos, game_move *out)
{
    return CPU_PICK(tam_generate)(pos, out);
}

/* Whether the side to move is in check, in a game that no citadel has ended. */
static inline bool tam_in_check(const struct tam_position *pos)
{
    const struct tam_sets sets = tam_sets_of(pos);
    return !tam_is_drawn(pos) && tam_checkers(&sets, tam_turn(pos));
}

static inline struct game_ending tam_ending(const struct tam_position *pos)
{
    game_move moves[GAME_MAX_MOVES];
    if (tam_is_drawn(pos))
        return (struct game_ending){ GAME_DRAWN, "citadel", false };
    if (tam_generate(pos, moves) > 0)
        return (struct game_ending){ GAME_PLAYING, "playing", false };
    return (struct game_ending){ GAME_LOST, tam_in_check(pos) ? "checkmate" : "stalemate", false };
}

#endif
