/* Positions and moves as the graph holds them. Both are stored, so neither may ever change. */
#ifndef TABIYA_EXPLORE_KEY_H
#define TABIYA_EXPLORE_KEY_H

#include "base/hash.h"
#include "chess/position.h"

/*
 * The whole position but for its clocks, so that no two share a key. The planes spell a number for
 * each square: 1 to 6 for White's pawn to king, 9 to 14 for Black's, 7 for a rook that may castle,
 * 8 for the en passant square, and 15 for Black's king when it is Black's turn.
 */
struct graph_key {
    uint64_t planes[4];
};

struct graph_key graph_key_of(const struct chess_position *pos);

/* With its clocks at their start. */
void graph_key_position(const struct graph_key *key, struct chess_position *pos);

static inline bitboard graph_key_occupied(const struct graph_key *key)
{
    return key->planes[0] | key->planes[1] | key->planes[2];
}

static inline bool graph_key_equals(const struct graph_key *a, const struct graph_key *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static inline uint64_t graph_key_hash(const struct graph_key *key)
{
    const uint64_t left = hash_add(hash_add(1, key->planes[0]), key->planes[1]);
    return hash_scramble(left + hash_add(hash_add(2, key->planes[2]), key->planes[3]));
}

/* From, to and the promotion, in 6, 6 and 3 bits. Castling goes to the rook. It is never 0. */
static inline uint16_t graph_code_of(chess_move move)
{
    const int promotion = move_kind(move) == MOVE_PROMOTION ? (int)move_promotion(move) : 0;
    return (uint16_t)(move_from(move) | move_to(move) << 6 | promotion << 12);
}

/* Where in `moves` the one with this code is, or -1. */
static inline int graph_find_code(const chess_move *moves, int count, uint16_t code)
{
    while (count > 0 && graph_code_of(moves[count - 1]) != code)
        count--;
    return count - 1;
}

#endif
