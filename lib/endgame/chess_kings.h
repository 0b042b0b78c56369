/*
 * The placings of the two kings that a table of chess stores. With pawns, White's king is on the
 * files a to d. Without, it is in the triangle a1-d1-d4, and if it is on the long diagonal, Black's
 * is on that or below. The first index of these tables is whether there are pawns.
 */
#ifndef TABIYA_ENDGAME_CHESS_KINGS_H
#define TABIYA_ENDGAME_CHESS_KINGS_H

#include "chess/board.h"

/* By its bits from the lowest, a turn mirrors the files, then the ranks, then swaps the two. */
enum { CHESS_TURNS = 8, CHESS_PLAIN_PAIRS = 462, CHESS_PAWN_PAIRS = 1806, CHESS_NO_VIEW = 0xffff };

extern const uint8_t chess_pair_kings[2][CHESS_PAWN_PAIRS][COLORS];
extern const uint8_t chess_turned[CHESS_TURNS][SQUARES];

/*
 * By White's king and Black's: the number of their stored pair times CHESS_TURNS, plus the turn
 * that takes them there. CHESS_NO_VIEW if they touch.
 */
extern const uint16_t chess_king_views[2][SQUARES][SQUARES];

/* The squares that `turn` takes to those of `board`. */
ALWAYS_INLINE bitboard chess_turn_back(bitboard board, int turn)
{
    static const struct {
        bitboard lower;
        int shift;
    } swaps[] = {
        { 0x00000000f0f0f0f0, 28 }, { 0x0000cccc0000cccc, 14 }, { 0x00aa00aa00aa00aa, 7 },
        { 0x0f0f0f0f0f0f0f0f, 4 },  { 0x3333333333333333, 2 },  { 0x5555555555555555, 1 },
    };
#pragma GCC unroll 6
    for (int i = 0; i < 6; i++) {
        if (turn & (i < 3 ? 4 : 1)) {
            const bitboard differ = (board ^ board >> swaps[i].shift) & swaps[i].lower;
            board ^= differ | differ << swaps[i].shift;
        }
    }
    return turn & 2 ? __builtin_bswap64(board) : board;
}

#endif
