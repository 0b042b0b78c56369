/* Moves as text: SAN, long algebraic and UCI. */
#ifndef TABIYA_CHESS_NOTATION_H
#define TABIYA_CHESS_NOTATION_H

#include "base/cpu.h"
#include "chess/position.h"
#include "game/game.h"

CPU_DECLARE(int, chess_read_and_play,
            (struct chess_position * pos, const struct text *words, int count, game_move *moves));
CPU_DECLARE(char *, chess_write_and_play,
            (struct chess_position * pos, chess_move move, enum game_notation notation, char *out));

/* Plays the words for as long as they are legal moves in plain SAN, and returns how many. */
static inline int chess_read_and_play(struct chess_position *pos, const struct text *words,
                                      int count, game_move *moves)
{
    return CPU_PICK(chess_read_and_play)(pos, words, count, moves);
}

/* Writes the move at `out`, which has GAME_MOVE_SIZE bytes, plays it, and returns the end. */
static inline char *chess_write_and_play(struct chess_position *pos, chess_move move,
                                         enum game_notation notation, char *out)
{
    return CPU_PICK(chess_write_and_play)(pos, move, notation, out);
}

struct chess_move_name {
    char text[GAME_MOVE_SIZE];
};

static inline struct chess_move_name chess_move_name(const struct chess_position *pos,
                                                     chess_move move, enum game_notation notation)
{
    struct chess_position scratch = *pos;
    struct chess_move_name name;
    *chess_write_and_play(&scratch, move, notation, name.text) = '\0';
    return name;
}

/* Where the king of a castling move is said to go: its new square, or in Chess960 the rook's. */
static inline int chess_spoken_target(const struct chess_position *pos, chess_move move)
{
    if (move_kind(move) == MOVE_CASTLING && !pos->chess960)
        return castling_king_target(move_from(move), move_to(move));
    return move_to(move);
}

/*
 * Reads a move in any common spelling, the null move included. The error tells text that is no
 * move from a move that is illegal, with the reason, or ambiguous, with the candidates.
 */
MUST_USE enum status chess_parse_move(const struct chess_position *pos, struct text text,
                                      chess_move *move, struct error *err);

#endif
