/* Telling whether two games are the same one. */
#ifndef TABIYA_PGN_IDENTITY_H
#define TABIYA_PGN_IDENTITY_H

#include "pgn/tree.h"

/* 96 bits: among a billion different games, the odds that two share one are 1 in 10^11. */
struct pgn_identity {
    uint64_t high;
    uint32_t low;
};

/*
 * From the start and the main line, and the players unless `by_moves_alone`. Case, accents,
 * punctuation and the order of a name's words do not count. Games without moves, such as forfeits,
 * must also share their event, date and round. Overwrites the game's scratch buffer.
 */
struct pgn_identity pgn_identity_of(struct pgn_game *game, bool by_moves_alone);

#endif
