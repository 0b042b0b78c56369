/* The moves of checkers: what they hold, which are legal, and what they do. */
#ifndef TABIYA_CHECKERS_MOVES_H
#define TABIYA_CHECKERS_MOVES_H

#include "base/cpu.h"
#include "checkers/board.h"
#include "game/game.h"

/*
 * A jumping piece keeps to one of four nets of eight squares, joined by nine jumps. No filling of
 * a net gives more than 17 chains, and twelve kings have at most 48 steps.
 */
enum { CHECKERS_MOST_JUMPS = 9, CHECKERS_MAX_MOVES = 72 };

/*
 * From the low bits up, a move has the captured squares, the first square, the last, and the
 * direction of each jump. So the two ways round a ring are two moves.
 */
enum { CHECKERS_FROM_SHIFT = 32, CHECKERS_TO_SHIFT = 37, CHECKERS_ROUTE_SHIFT = 42 };

static inline game_move checkers_move(int from, int to)
{
    return (game_move)from << CHECKERS_FROM_SHIFT | (game_move)to << CHECKERS_TO_SHIFT;
}

static inline int checkers_from(game_move move)
{
    return (int)(move >> CHECKERS_FROM_SHIFT & 31);
}

static inline int checkers_to(game_move move)
{
    return (int)(move >> CHECKERS_TO_SHIFT & 31);
}

static inline checkers_squares checkers_captured(game_move move)
{
    return (checkers_squares)move;
}

/* The pieces of the side to move that may go in this direction. */
ALWAYS_INLINE checkers_squares checkers_goers(const struct checkers_board *board,
                                              enum checkers_direction direction)
{
    const bool forwards = (direction >= CHECKERS_UP_LEFT) == (board->turn == CHECKERS_WHITE);
    return board->own & (board->kings | -(checkers_squares)forwards);
}

/* The squares from which some piece could jump one of `prey` in this direction. */
ALWAYS_INLINE checkers_squares checkers_takeoffs(checkers_squares prey, checkers_squares empty,
                                                 enum checkers_direction direction)
{
    const enum checkers_direction back = checkers_opposite(direction);
    return checkers_step(prey, back) & checkers_leap(empty, back);
}

ALWAYS_INLINE checkers_squares checkers_jumpers_towards(const struct checkers_board *board,
                                                        enum checkers_direction direction)
{
    return checkers_goers(board, direction) &
           checkers_takeoffs(board->other, checkers_empty(board), direction);
}

ALWAYS_INLINE checkers_squares checkers_steppers_towards(const struct checkers_board *board,
                                                         enum checkers_direction direction)
{
    return checkers_goers(board, direction) &
           checkers_step(checkers_empty(board), checkers_opposite(direction));
}

/* The pieces that can capture, one of which then must. */
ALWAYS_INLINE checkers_squares checkers_jumpers(const struct checkers_board *board)
{
    return checkers_jumpers_towards(board, CHECKERS_DOWN_LEFT) |
           checkers_jumpers_towards(board, CHECKERS_DOWN_RIGHT) |
           checkers_jumpers_towards(board, CHECKERS_UP_LEFT) |
           checkers_jumpers_towards(board, CHECKERS_UP_RIGHT);
}

/* The pieces that have an empty square to step to. */
ALWAYS_INLINE checkers_squares checkers_steppers(const struct checkers_board *board)
{
    return checkers_steppers_towards(board, CHECKERS_DOWN_LEFT) |
           checkers_steppers_towards(board, CHECKERS_DOWN_RIGHT) |
           checkers_steppers_towards(board, CHECKERS_UP_LEFT) |
           checkers_steppers_towards(board, CHECKERS_UP_RIGHT);
}

/* `from` and `to` hold one square each, the same one after a ring. */
ALWAYS_INLINE struct checkers_board checkers_moved(const struct checkers_board *board,
                                                   checkers_squares from, checkers_squares to,
                                                   checkers_squares captured)
{
    /* No man moves to his own back row, so whatever stands on an end row after a move is a king. */
    const checkers_squares royal =
        CHECKERS_TOP_ROW | CHECKERS_BOTTOM_ROW | -(checkers_squares)((board->kings & from) != 0);
    return (struct checkers_board){
        .own = board->other ^ captured,
        .other = board->own ^ from ^ to,
        .kings = (board->kings & ~(from | captured)) | (to & royal),
        .turn = checkers_opponent(board->turn),
    };
}

ALWAYS_INLINE struct checkers_board checkers_after(const struct checkers_board *board,
                                                   game_move move)
{
    return checkers_moved(board, checkers_bit(checkers_from(move)), checkers_bit(checkers_to(move)),
                          checkers_captured(move));
}

static inline bool checkers_moves_man(const struct checkers_board *board, game_move move)
{
    return !(board->kings & checkers_bit(checkers_from(move)));
}

static inline bool checkers_crowns(const struct checkers_board *board, game_move move)
{
    return checkers_moves_man(board, move) &&
           (checkers_bit(checkers_to(move)) & checkers_crowning_row(board->turn));
}

CPU_DECLARE(int, checkers_generate, (const struct checkers_board *board, game_move *out));

/* Fills `out`, which has room for CHECKERS_MAX_MOVES, with the legal moves; returns how many. */
static inline int checkers_generate(const struct checkers_board *board, game_move *out)
{
    return CPU_PICK(checkers_generate)(board, out);
}

#endif
