/* Squares, pieces and sets of squares. a1 is square 0, h1 is 7 and h8 is 63. */
#ifndef TABIYA_CHESS_BOARD_H
#define TABIYA_CHESS_BOARD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/attributes.h"
#include "base/text.h"

typedef uint64_t bitboard;

enum color { WHITE, BLACK };
enum piece { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_PIECE };
enum file { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };
enum { COLORS = 2, PIECES = 6, SQUARES = 64, NO_SQUARE = 64 };

#define BOARD_FILE_A UINT64_C(0x0101010101010101)
#define BOARD_FILE_H (BOARD_FILE_A << 7)
#define BOARD_RANK_1 UINT64_C(0xff)
#define BOARD_RANK_8 (BOARD_RANK_1 << 56)
#define BOARD_SIDES (BOARD_FILE_A | BOARD_FILE_H)
#define BOARD_ENDS (BOARD_RANK_1 | BOARD_RANK_8)
#define BOARD_DARK UINT64_C(0xaa55aa55aa55aa55)

ALWAYS_INLINE enum color color_other(enum color color)
{
    return (enum color)(color ^ 1);
}

static inline const char *color_name(enum color color)
{
    return color == WHITE ? "White" : "Black";
}

static inline char piece_letter(enum piece piece, enum color color)
{
    return (color == WHITE ? "PNBRQK" : "pnbrqk")[piece];
}

/* For a letter of either case; NO_PIECE for anything else. */
static inline enum piece piece_from_letter(char letter)
{
    static const uint8_t from_one[32] = {
        ['p' % 32] = PAWN + 1, ['n' % 32] = KNIGHT + 1, ['b' % 32] = BISHOP + 1,
        ['r' % 32] = ROOK + 1, ['q' % 32] = QUEEN + 1,  ['k' % 32] = KING + 1,
    };
    const int found = (letter & 0xc0) == 0x40 ? from_one[letter & 31] : 0;
    return found ? (enum piece)(found - 1) : NO_PIECE;
}

static inline const char *piece_name(enum piece piece)
{
    static const char *const names[] = { "pawn", "knight", "bishop", "rook", "queen", "king" };
    return names[piece];
}

ALWAYS_INLINE int square_at(int file, int rank)
{
    return rank * 8 + file;
}

ALWAYS_INLINE int square_file(int square)
{
    return square & 7;
}

ALWAYS_INLINE int square_rank(int square)
{
    return square >> 3;
}

/* The rank that is `rank` steps from `color`'s own edge. */
ALWAYS_INLINE int rank_for(enum color color, int rank)
{
    return color == WHITE ? rank : 7 - rank;
}

/* Counted from `color`'s own edge, from 0. */
ALWAYS_INLINE int square_rank_for(enum color color, int square)
{
    return rank_for(color, square_rank(square));
}

/* In king's steps. */
ALWAYS_INLINE int square_distance(int a, int b)
{
    const int files = abs(square_file(a) - square_file(b));
    const int ranks = abs(square_rank(a) - square_rank(b));
    return files > ranks ? files : ranks;
}

/* What a pawn's step adds to its square. */
ALWAYS_INLINE int pawn_step(enum color color)
{
    return color == WHITE ? 8 : -8;
}

/* From two characters such as "e4"; NO_SQUARE if they name none. */
ALWAYS_INLINE int square_parse(const char *name)
{
    const unsigned file = (unsigned)(name[0] - 'a');
    const unsigned rank = (unsigned)(name[1] - '1');
    return (file | rank) < 8 ? square_at((int)file, (int)rank) : NO_SQUARE;
}

/* The same for a whole text, in either case. */
static inline int square_from_text(struct text text)
{
    return text.size == 2 ? square_parse((char[]){ char_to_lower(text.data[0]), text.data[1] })
                          : NO_SQUARE;
}

/* Writes two characters and returns their end. */
ALWAYS_INLINE char *square_write(char *out, int square)
{
    out[0] = (char)('a' + square_file(square));
    out[1] = (char)('1' + square_rank(square));
    return out + 2;
}

struct square_name {
    char text[3];
};

static inline struct square_name square_name(int square)
{
    struct square_name name = { "" };
    square_write(name.text, square);
    return name;
}

ALWAYS_INLINE bitboard board_of(int square)
{
    return (bitboard)1 << square;
}

/* The squares to the left and right of these. */
ALWAYS_INLINE bitboard board_beside(bitboard board)
{
    return (board & ~BOARD_FILE_A) >> 1 | (board & ~BOARD_FILE_H) << 1;
}

ALWAYS_INLINE bitboard board_file(int file)
{
    return BOARD_FILE_A << file;
}

ALWAYS_INLINE bitboard board_rank(int rank)
{
    return BOARD_RANK_1 << 8 * rank;
}

ALWAYS_INLINE bool board_has(bitboard board, int square)
{
    return board >> square & 1;
}

ALWAYS_INLINE int board_count(bitboard board)
{
    return __builtin_popcountll(board);
}

ALWAYS_INLINE bool board_has_several(bitboard board)
{
    return (board & (board - 1)) != 0;
}

/* The next three need a board that is not empty. */
ALWAYS_INLINE int board_first(bitboard board)
{
    return __builtin_ctzll(board);
}

ALWAYS_INLINE int board_last(bitboard board)
{
    return 63 - __builtin_clzll(board);
}

ALWAYS_INLINE int board_pop(bitboard *board)
{
    const int square = board_first(*board);
    *board &= *board - 1;
    return square;
}

/* Every square moved one step as `color`'s pawns move: straight on, or towards the a or h file. */
ALWAYS_INLINE bitboard board_forward(bitboard board, enum color color)
{
    return color == WHITE ? board << 8 : board >> 8;
}

ALWAYS_INLINE bitboard board_forward_west(bitboard board, enum color color)
{
    return color == WHITE ? (board & ~BOARD_FILE_A) << 7 : (board & ~BOARD_FILE_A) >> 9;
}

ALWAYS_INLINE bitboard board_forward_east(bitboard board, enum color color)
{
    return color == WHITE ? (board & ~BOARD_FILE_H) << 9 : (board & ~BOARD_FILE_H) >> 7;
}

#endif
