/* A line of play, laid out so that a rule can look a few moves back or ahead. */
#ifndef TABIYA_MOTIFS_LINE_H
#define TABIYA_MOTIFS_LINE_H

#include "chess/position.h"
#include "game/game.h"

/* One move and what it led to. The position before it is that of the ply before. */
struct motif_ply {
    struct chess_position after;
    bitboard checkers;
    chess_move move;
    int from;         /* NO_SQUARE, like `to`, for a null move or one that is not known */
    int to;           /* in castling, where the king lands */
    enum piece mover; /* after a promotion, the new piece */
    enum piece captured;
};

/*
 * Ply 1 is the line's first move, and whoever makes it is the solver. Ply 0 is the opponent's move
 * that led to the start, if it is known. Starts zeroed, and is reused from line to line.
 */
struct motif_line {
    struct motif_ply *plies;
    size_t capacity;
    int length; /* the last ply; lower it to cut the line */
};

/* Starts from `pos` or, unless `setup` is CHESS_NO_MOVE, from the position after that move. */
MUST_USE enum status motif_line_start(struct motif_line *line, const struct chess_position *pos,
                                      chess_move setup, struct error *err);

/* Each move is legal at the end of the line. */
MUST_USE enum status motif_line_add(struct motif_line *line, chess_move move, struct error *err);
MUST_USE enum status motif_line_add_all(struct motif_line *line, const game_move *moves, int count,
                                        struct error *err);

/* As game_take_move, but `pos` stays as it is. */
MUST_USE enum status motif_take_move(const struct chess_position *pos, struct text *rest,
                                     chess_move *move, struct error *err);

/* Adds each move of a list, in any spelling. */
MUST_USE enum status motif_line_read(struct motif_line *line, struct text moves, struct error *err);

/* Appends the moves as the key `pv`. */
void motif_line_put_json(struct buffer *out, const struct motif_line *line);

void motif_line_release(struct motif_line *line);

bool motif_ply_mates(const struct motif_ply *ply);

/* Whether the move at `ply` is a capture that only answers an equal or greater one just before. */
bool motif_line_takes_back(const struct motif_line *line, int ply);

static inline const struct chess_position *motif_line_first(const struct motif_line *line)
{
    return &line->plies[0].after;
}

/* The solver's last move, in a line that has one. */
static inline const struct motif_ply *motif_line_finish(const struct motif_line *line)
{
    return &line->plies[line->length - (line->length % 2 == 0)];
}

static inline enum color motif_ply_side(const struct motif_ply *ply)
{
    return color_other(ply->after.turn);
}

static inline bool motif_ply_captures(const struct motif_ply *ply)
{
    return ply->captured != NO_PIECE;
}

static inline bool motif_ply_promotes(const struct motif_ply *ply)
{
    return move_kind(ply->move) == MOVE_PROMOTION;
}

#endif
