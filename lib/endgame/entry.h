/* What a table of any game holds for one position, in one byte. */
#ifndef TABIYA_ENDGAME_ENTRY_H
#define TABIYA_ENDGAME_ENTRY_H

#include "game/game.h"
#include "game/score.h"

/* For the side to move. 0 is a draw; otherwise it is one more than the plies to the end. */
typedef uint8_t endgame_entry;
enum { ENDGAME_DRAW = 0, ENDGAME_LOST_NOW = 1, ENDGAME_ENTRIES = 256 };

/* The same with room for one more ply, which a poor move in the longest ending needs. */
typedef uint16_t endgame_worth;

static inline bool endgame_entry_wins(endgame_worth entry)
{
    return entry != ENDGAME_DRAW && entry % 2 == 0;
}

static inline bool endgame_entry_loses(endgame_worth entry)
{
    return entry % 2 == 1;
}

/* What a move is worth that leads to a position with this entry. */
static inline endgame_worth endgame_entry_before(endgame_worth entry)
{
    return (endgame_worth)(entry + (entry != ENDGAME_DRAW));
}

/* Orders entries for the side to move: quick wins, slow wins, draws, slow losses, quick losses. */
static inline int endgame_entry_merit(endgame_worth entry)
{
    const int haste = (2 * ENDGAME_ENTRIES - entry) % (2 * ENDGAME_ENTRIES);
    return endgame_entry_loses(entry) ? -haste : haste;
}

static inline endgame_entry endgame_entry_best(endgame_entry a, endgame_entry b)
{
    return endgame_entry_merit(a) >= endgame_entry_merit(b) ? a : b;
}

static inline enum game_outcome endgame_entry_outcome(endgame_worth entry)
{
    return entry == ENDGAME_DRAW ? GAME_DRAWN : endgame_entry_wins(entry) ? GAME_WON : GAME_LOST;
}

/* 0 for a draw. */
static inline int endgame_entry_plies(endgame_worth entry)
{
    return entry - (entry != ENDGAME_DRAW);
}

/* How many moves the winner still has to make. */
static inline int endgame_entry_moves(endgame_worth entry)
{
    return entry / 2;
}

static inline struct score endgame_entry_score(endgame_worth entry)
{
    const int moves = endgame_entry_moves(entry);
    if (entry == ENDGAME_DRAW)
        return score_centipawns(0);
    return (struct score){ SCORE_MATE, endgame_entry_wins(entry) ? moves : -moves };
}

/* As records spell it. */
static inline const char *endgame_outcome_name(enum game_outcome outcome)
{
    return outcome == GAME_WON ? "win" : outcome == GAME_LOST ? "loss" : "draw";
}

#endif
