/* A position of checkers, its text as PDN has it, and how a game ends. */
#ifndef TABIYA_CHECKERS_POSITION_H
#define TABIYA_CHECKERS_POSITION_H

#include "checkers/moves.h"

/* Forty moves each without a capture or a man's move. */
enum { CHECKERS_DRAWING_PLIES = 80 };

/* It lies in the bytes of a game_position, and may be copied as those. */
struct __attribute__((may_alias)) checkers_position {
    struct checkers_board board;
    int32_t quiet_plies; /* since the last capture or man's move */
    int32_t ply;         /* even when Black is to move */
};

_Static_assert(sizeof(struct checkers_position) <= sizeof(struct game_position), "it must fit");

/* The checkers position that a game_position holds. */
static inline struct checkers_position *checkers_in(struct game_position *pos)
{
    return (struct checkers_position *)pos->bytes;
}

static inline const struct checkers_position *checkers_of(const struct game_position *pos)
{
    return (const struct checkers_position *)pos->bytes;
}

/* The board at move 1, with nothing on the forty-move count. */
static inline struct checkers_position checkers_position_of(struct checkers_board board)
{
    return (struct checkers_position){ board, 0, board.turn == CHECKERS_WHITE };
}

static inline struct checkers_position checkers_start(void)
{
    return checkers_position_of(
        (struct checkers_board){ 0x00000fff, 0xfff00000, 0, CHECKERS_BLACK });
}

ALWAYS_INLINE void checkers_play(struct checkers_position *pos, game_move move)
{
    const bool lasting = checkers_captured(move) || checkers_moves_man(&pos->board, move);
    pos->board = checkers_after(&pos->board, move);
    pos->quiet_plies = lasting ? 0 : pos->quiet_plies + 1;
    pos->ply++;
}

/* STATUS_INVALID for no pieces at all, too many, or a man on his crowning row. */
MUST_USE enum status checkers_validate(const struct checkers_board *board, struct error *err);

/* `occurrences` is how often the position has stood on the board: 1 with no history. */
struct game_ending checkers_ending(const struct checkers_position *pos, int occurrences);

/* Whether the text has the form of a position, be it a good one or not. */
bool checkers_is_likely(struct text text);

/*
 * Reads "B:W21,22,K30:B1-4,K9", bare or as a FEN tag, or "startpos". The fields H, for the quiet
 * plies, and F, for the move number, may follow. Any placement will do. `warnings` may be null.
 */
MUST_USE enum status checkers_parse(struct checkers_position *pos, struct text text,
                                    struct warnings *warnings, struct error *err);

/* Reads a list such as "21,K30,1-4" into the squares and those of them that have a K. */
MUST_USE enum status checkers_parse_squares(struct text list, checkers_squares *squares,
                                            checkers_squares *kings, struct error *err);

/* Appends the turn, White's squares and Black's, each in order. */
void checkers_add_board(struct buffer *out, const struct checkers_board *board);

#endif
