/* Positions for the unit tests. */
#ifndef TABIYA_TESTS_POSITIONS_H
#define TABIYA_TESTS_POSITIONS_H

#include "base/random.h"
#include "chess/position.h"

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

/* Fails the test unless the FEN is playable. */
struct chess_position position_of(const char *fen);

/* Fails the test unless every move is legal. */
struct chess_position position_after(const char *fen, const char *moves);

/* Valid until the next call. */
const char *fen_of(const struct chess_position *pos);

/* CHESS_NO_MOVE if there is none. Castling, en passant and promotion are favoured. */
chess_move random_move(const struct chess_position *pos, struct random *random);

/* Somewhere in a random game, from the ordinary start or a Chess960 one. */
struct chess_position random_position(struct random *random);

#endif
