/* A position as the evaluation's network sees it, for the engine and for its trainer. */
#ifndef TABIYA_CHECKERS_FEATURES_H
#define TABIYA_CHECKERS_FEATURES_H

#include "checkers/moves.h"
#include "nn/pair_trainer.h"

enum {
    /* The network's scale is that of winning chances, on which a man weighs several pawns. */
    CHECKERS_NETWORK_SCALE = 6,
    CHECKERS_PIECE_FAMILIES = 4,
    CHECKERS_MOST_FREEDOM = 7,
};

/* A side sees itself as Black. */
ALWAYS_INLINE int checkers_piece_feature(enum checkers_side viewer, enum checkers_side owner,
                                         bool king, int square)
{
    const int seen = viewer == CHECKERS_BLACK ? square : CHECKERS_SQUARES - 1 - square;
    return (2 * (owner != viewer) + king) * PAIR_FAMILY + seen;
}

/* Fills `out`, which has room for one for each piece, and returns how many. */
ALWAYS_INLINE int checkers_list_features(const struct checkers_board *board,
                                         enum checkers_side viewer, uint16_t *out)
{
    int count = 0;
    for (enum checkers_side owner = CHECKERS_BLACK; owner <= CHECKERS_WHITE; owner++)
        for (checkers_squares rest = checkers_pieces(board, owner); rest;) {
            const int square = checkers_take(&rest);
            out[count++] = (uint16_t)checkers_piece_feature(
                viewer, owner, board->kings & checkers_bit(square), square);
        }
    return count;
}

/* The steps after which the piece that moved cannot be jumped, up to CHECKERS_MOST_FREEDOM. */
ALWAYS_INLINE int checkers_freedom(const struct checkers_board *board,
                                   const struct checkers_board *opponent)
{
    const checkers_squares empty = checkers_empty(board);
    int count = 0;
#pragma GCC unroll 4
    for (enum checkers_direction way = 0; way < CHECKERS_DIRECTIONS; way++) {
        const enum checkers_direction back = checkers_opposite(way), side = way ^ 1, far = way ^ 2;
        const checkers_squares exposed =
            checkers_step(checkers_goers(opponent, back), back) |
            (checkers_step(checkers_goers(opponent, side), side) & checkers_step(empty, far)) |
            (checkers_step(checkers_goers(opponent, far), far) & checkers_step(empty, side));
        count +=
            checkers_count_of(checkers_step(checkers_goers(board, way), way) & empty & ~exposed);
    }
    return count < CHECKERS_MOST_FREEDOM ? count : CHECKERS_MOST_FREEDOM;
}

/*
 * One more feature for the mover's view and one for the waiter's, which say what one layer cannot
 * work out from the pieces: how freely each side moves, and whether a capture is threatened.
 */
ALWAYS_INLINE void checkers_tension_features(const struct checkers_board *board, int features[2])
{
    const struct checkers_board passed = checkers_passed(board);
    const int place = checkers_freedom(board, &passed) * (CHECKERS_MOST_FREEDOM + 1) +
                      checkers_freedom(&passed, board);
    const int family = CHECKERS_PIECE_FAMILIES + 2 * (checkers_jumpers(&passed) != 0);
    features[0] = family * PAIR_FAMILY + place;
    features[1] = (family + 1) * PAIR_FAMILY + place;
}

static inline bool checkers_uses_feature(int feature)
{
    const int family = feature / PAIR_FAMILY;
    return family < CHECKERS_PIECE_FAMILIES ? feature % PAIR_FAMILY < CHECKERS_SQUARES
                                            : family < CHECKERS_PIECE_FAMILIES + 4;
}

/* The fewer the pieces, the earlier the head. */
ALWAYS_INLINE int checkers_head(const struct checkers_board *board)
{
    static const uint8_t heads[2 * CHECKERS_MOST_PIECES + 1] = { 0, 0, 0, 0, 0, 0, 1, 1, 2,
                                                                 2, 3, 3, 4, 4, 4, 5, 5, 5,
                                                                 6, 6, 6, 7, 7, 7, 7 };
    return heads[checkers_piece_count(board)];
}

#endif
