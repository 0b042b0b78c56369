/*
 * The board of American checkers. Square N of the usual numbering is bit N - 1, so Black starts on
 * the low bits and moves "down", towards the high ones:
 *
 *     .  1  .  2  .  3  .  4
 *     5  .  6  .  7  .  8  .
 *              ...
 *    29  . 30  . 31  . 32  .
 */
#ifndef TABIYA_CHECKERS_BOARD_H
#define TABIYA_CHECKERS_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/attributes.h"
#include "base/hash.h"

typedef uint32_t checkers_squares;

enum { CHECKERS_SQUARES = 32, CHECKERS_MOST_PIECES = 12 /* of one side */ };

#define CHECKERS_TOP_ROW UINT32_C(0x0000000f)
#define CHECKERS_BOTTOM_ROW UINT32_C(0xf0000000)

enum checkers_side { CHECKERS_BLACK, CHECKERS_WHITE };

/* Bit 0 says right, bit 1 says up, and the opposite of a direction has both flipped. */
enum checkers_direction {
    CHECKERS_DOWN_LEFT,
    CHECKERS_DOWN_RIGHT,
    CHECKERS_UP_LEFT,
    CHECKERS_UP_RIGHT,
    CHECKERS_DIRECTIONS,
};

/* All that decides which moves can follow. It may lie in the bytes of a game_position. */
struct __attribute__((may_alias)) checkers_board {
    checkers_squares own; /* of the side to move */
    checkers_squares other;
    checkers_squares kings;
    enum checkers_side turn;
};

static inline checkers_squares checkers_bit(int square)
{
    return (checkers_squares)1 << square;
}

static inline int checkers_count_of(checkers_squares squares)
{
    return __builtin_popcount(squares);
}

/* Removes the lowest square, of which there must be one, and returns it. */
static inline int checkers_take(checkers_squares *squares)
{
    const int square = __builtin_ctz(*squares);
    *squares &= *squares - 1;
    return square;
}

static inline enum checkers_side checkers_opponent(enum checkers_side side)
{
    return side ^ 1;
}

static inline const char *checkers_side_name(enum checkers_side side)
{
    return side == CHECKERS_BLACK ? "Black" : "White";
}

static inline checkers_squares checkers_crowning_row(enum checkers_side side)
{
    return side == CHECKERS_BLACK ? CHECKERS_BOTTOM_ROW : CHECKERS_TOP_ROW;
}

static inline checkers_squares checkers_pieces(const struct checkers_board *board,
                                               enum checkers_side side)
{
    return side == board->turn ? board->own : board->other;
}

static inline checkers_squares checkers_empty(const struct checkers_board *board)
{
    return ~(board->own | board->other);
}

static inline int checkers_piece_count(const struct checkers_board *board)
{
    return checkers_count_of(board->own | board->other);
}

ALWAYS_INLINE enum checkers_direction checkers_opposite(enum checkers_direction direction)
{
    return direction ^ 3;
}

/* Every square moved one step; those that would leave the board are dropped. */
ALWAYS_INLINE checkers_squares checkers_step(checkers_squares squares,
                                             enum checkers_direction direction)
{
    switch (direction) {
    case CHECKERS_DOWN_LEFT:
        return (squares & 0x0f0f0f0f) << 4 | (squares & 0xe0e0e0e0) << 3;
    case CHECKERS_DOWN_RIGHT:
        return (squares & 0x07070707) << 5 | (squares & 0xf0f0f0f0) << 4;
    case CHECKERS_UP_LEFT:
        return (squares & 0x0f0f0f0f) >> 4 | (squares & 0xe0e0e0e0) >> 5;
    default:
        return (squares & 0x07070707) >> 3 | (squares & 0xf0f0f0f0) >> 4;
    }
}

/* The same for two steps. */
ALWAYS_INLINE checkers_squares checkers_leap(checkers_squares squares,
                                             enum checkers_direction direction)
{
    switch (direction) {
    case CHECKERS_DOWN_LEFT:
        return (squares & 0xeeeeeeee) << 7;
    case CHECKERS_DOWN_RIGHT:
        return (squares & 0x77777777) << 9;
    case CHECKERS_UP_LEFT:
        return (squares & 0xeeeeeeee) >> 9;
    default:
        return (squares & 0x77777777) >> 7;
    }
}

static inline checkers_squares checkers_neighbours(checkers_squares squares)
{
    return squares << 4 | squares >> 4 | (squares & 0xe0e0e0e0) << 3 | (squares & 0xe0e0e0e0) >> 5 |
           (squares & 0x07070707) << 5 | (squares & 0x07070707) >> 3;
}

/* The squares as the other player sees them: N becomes 33 - N. */
static inline checkers_squares checkers_turned(checkers_squares squares)
{
    squares = __builtin_bswap32(squares);
    squares = (squares & 0x0f0f0f0f) << 4 | (squares >> 4 & 0x0f0f0f0f);
    squares = (squares & 0x33333333) << 2 | (squares >> 2 & 0x33333333);
    return (squares & 0x55555555) << 1 | (squares >> 1 & 0x55555555);
}

/* The same game with the colours exchanged. */
static inline struct checkers_board checkers_flipped(const struct checkers_board *board)
{
    return (struct checkers_board){ checkers_turned(board->own), checkers_turned(board->other),
                                    checkers_turned(board->kings), checkers_opponent(board->turn) };
}

/* The same pieces with the other side to move. */
static inline struct checkers_board checkers_passed(const struct checkers_board *board)
{
    return (struct checkers_board){ board->other, board->own, board->kings,
                                    checkers_opponent(board->turn) };
}

static inline struct checkers_board checkers_as_black(const struct checkers_board *board)
{
    return board->turn == CHECKERS_BLACK ? *board : checkers_flipped(board);
}

static inline uint64_t checkers_key(const struct checkers_board *board)
{
    const uint64_t pieces = (uint64_t)board->own << 32 | board->other;
    const uint64_t rest = (uint64_t)board->turn << 32 | board->kings;
    return hash_scramble(pieces ^ hash_scramble(rest + 0x9e3779b97f4a7c15));
}

#endif
