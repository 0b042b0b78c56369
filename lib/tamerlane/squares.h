/* The 112 squares of Tamerlane chess, and sets of them in one 128-bit word. */
#ifndef TABIYA_TAMERLANE_SQUARES_H
#define TABIYA_TAMERLANE_SQUARES_H

#include "base/attributes.h"
#include "base/text.h"

enum tam_side { TAM_WHITE, TAM_BLACK, TAM_SIDES };

/* The main board runs rank by rank from a1, which is 0. The citadels follow it. */
enum {
    TAM_FILES = 11,
    TAM_RANKS = 10,
    TAM_MAIN_SQUARES = TAM_FILES * TAM_RANKS,
    TAM_L2 = TAM_MAIN_SQUARES,
    TAM_Z9,
    TAM_SQUARES,
    TAM_NO_SQUARE = -1,
};

static inline enum tam_side tam_other(enum tam_side side)
{
    return (enum tam_side)(side ^ 1);
}

static inline const char *tam_side_name(enum tam_side side)
{
    return side == TAM_WHITE ? "White" : "Black";
}

static inline int tam_square_at(int file, int rank)
{
    return rank * TAM_FILES + file;
}

static inline bool tam_is_citadel(int square)
{
    return square >= TAM_MAIN_SQUARES;
}

static inline int tam_citadel_of(enum tam_side side)
{
    return TAM_L2 + (int)side;
}

/* From 0. The citadels are on the files -1 and 11. */
static inline int tam_file(int square)
{
    return square == TAM_L2 ? TAM_FILES : square == TAM_Z9 ? -1 : square % TAM_FILES;
}

static inline int tam_rank(int square)
{
    return square == TAM_L2 ? 1 : square == TAM_Z9 ? TAM_RANKS - 2 : square / TAM_FILES;
}

/* TAM_NO_SQUARE if there is none, on the main board or off it. */
static inline int tam_square_if_any(int file, int rank)
{
    for (int citadel = TAM_L2; citadel <= TAM_Z9; citadel++)
        if (file == tam_file(citadel) && rank == tam_rank(citadel))
            return citadel;
    const bool inside = file >= 0 && file < TAM_FILES && rank >= 0 && rank < TAM_RANKS;
    return inside ? tam_square_at(file, rank) : TAM_NO_SQUARE;
}

/* Where a square comes to lie when the board is turned half round. */
static inline int tam_turned(int square)
{
    return tam_is_citadel(square) ? square ^ 1 : TAM_MAIN_SQUARES - 1 - square;
}

/* The square as `side` sees it, were it White. */
static inline int tam_seen_by(enum tam_side side, int square)
{
    return side == TAM_WHITE ? square : tam_turned(square);
}

typedef unsigned __int128 tam_set;

#define TAM_MAIN_BOARD (((tam_set)1 << TAM_MAIN_SQUARES) - 1)
#define TAM_FIRST_RANK (((tam_set)1 << TAM_FILES) - 1)
#define TAM_FILE_A (TAM_MAIN_BOARD / TAM_FIRST_RANK)
#define TAM_FILE_K (TAM_FILE_A << (TAM_FILES - 1))

ALWAYS_INLINE tam_set tam_only(int square)
{
    return (tam_set)1 << square;
}

ALWAYS_INLINE bool tam_has(tam_set set, int square)
{
    return (set >> square) & 1;
}

ALWAYS_INLINE bool tam_has_several(tam_set set)
{
    return (set & (set - 1)) != 0;
}

ALWAYS_INLINE int tam_size(tam_set set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

/* These three need a set that is not empty. */
ALWAYS_INLINE int tam_first(tam_set set)
{
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
                         : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

ALWAYS_INLINE int tam_last(tam_set set)
{
    const uint64_t high = (uint64_t)(set >> 64);
    return (high ? 127 : 63) - __builtin_clzll(high ? high : (uint64_t)set);
}

ALWAYS_INLINE int tam_pop(tam_set *set)
{
    const int square = tam_first(*set);
    *set &= *set - 1;
    return square;
}

/* The rank that is `rank` ahead of the side's first. */
ALWAYS_INLINE tam_set tam_rank_of(enum tam_side side, int rank)
{
    return TAM_FIRST_RANK << TAM_FILES * (side == TAM_WHITE ? rank : TAM_RANKS - 1 - rank);
}

ALWAYS_INLINE tam_set tam_last_rank(enum tam_side side)
{
    return tam_rank_of(side, TAM_RANKS - 1);
}

/* These take squares of the main board, and drop what would leave it. */
ALWAYS_INLINE tam_set tam_forward(tam_set set, enum tam_side side)
{
    return side == TAM_WHITE ? (set << TAM_FILES) & TAM_MAIN_BOARD : set >> TAM_FILES;
}

ALWAYS_INLINE tam_set tam_west(tam_set set)
{
    return (set & ~TAM_FILE_A) >> 1;
}

ALWAYS_INLINE tam_set tam_east(tam_set set)
{
    return (set & ~TAM_FILE_K) << 1;
}

/* What pawns of `side` on these squares attack. */
ALWAYS_INLINE tam_set tam_pawn_attacks(tam_set pawns, enum tam_side side)
{
    return tam_forward(tam_west(pawns) | tam_east(pawns), side);
}

#endif
