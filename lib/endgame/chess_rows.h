/*
 * The solver works on rows: the 64 entries that differ only in the square of an ending's last man,
 * the rover. A set of a row's positions is then a bitboard of his squares, so that the other men
 * move in all of them at once, and he moves by shifts.
 */
#ifndef TABIYA_ENDGAME_CHESS_ROWS_H
#define TABIYA_ENDGAME_CHESS_ROWS_H

#include "base/cpu.h"
#include "endgame/chess_ending.h"

/* A table in the making. Pages and rows are numbered over both sides to move, White's first. */
struct chess_work {
    struct chess_ending ending;
    int page_rows;
    /* Until a position is decided, the best that a way out offers; ENDGAME_LOST_NOW for none. */
    endgame_entry *entries;
    bitboard *open; /* for each row: possible, and not yet won */
    bitboard *lost;
    bitboard
        *fresh[2];    /* decided at the last even ply, which are losses, and at the last odd one */
    bool *stirred[2]; /* for each page: whether `fresh` has any */
    endgame_entry *due;    /* for each row: the next entry that its ways out decide, or 0 */
    uint16_t *turned_rows; /* for each turn of the board: where it takes each row of a page */
    int ply;
};

/* Captures and promotions of one kind, which all lead to the same ending. */
struct chess_way_out {
    enum color side;
    int mover;
    int victim; /* or 0 */
    enum piece becomes;
    struct chess_arrangement after; /* with `sources` among the men of the work's ending */
    const endgame_entry *entries;   /* of that ending; null for the bare kings */
};

/* Each of these does a run of pages. The first marks the possible positions, and clears the rest.
 */
CPU_DECLARE(void, chess_start_pages, (struct chess_work * work, size_t first, size_t end));
CPU_DECLARE(void, chess_offer_way_out,
            (struct chess_work * work, const struct chess_way_out *way, size_t first, size_t end));
/* Decides what is mate in `ply` plies. Returns whether anything was decided or is still due. */
CPU_DECLARE(bool, chess_step_pages, (struct chess_work * work, size_t first, size_t end));
/* Makes the rest draws, fills the impossible entries so that they compress, and counts. */
CPU_DECLARE(void, chess_finish_pages,
            (struct chess_work * work, size_t first, size_t end, struct chess_tally *tallies));

/* The men but for the rover. */
struct chess_row {
    int squares[CHESS_TABLE_PIECES];
    bitboard occupied;
};

/* Returns the side to move. */
ALWAYS_INLINE enum color chess_row_at(const struct chess_ending *ending, size_t number,
                                      struct chess_row *row)
{
    const enum color turn = chess_squares_at(ending, number * SQUARES, row->squares);
    row->occupied = 0;
    for (int i = 0; i < ending->count - 1; i++)
        row->occupied |= board_of(row->squares[i]);
    return turn;
}

/* The men but for the rover, a bit for each. */
ALWAYS_INLINE unsigned chess_row_men(const struct chess_ending *ending)
{
    return ((1U << ending->count) - 1) >> 1;
}

/*
 * The rover's squares with which the king of `color` is attacked. Only the men in `standing`, a bit
 * for each, are on `occupied`; the last roves unless he is among them or `roves` is false.
 */
ALWAYS_INLINE bitboard chess_row_checks(const struct chess_ending *ending,
                                        const struct chess_row *row, unsigned standing, bool roves,
                                        enum color color)
{
    const int king = row->squares[color];
    const struct chess_kind rover = ending->men[ending->count - 1];
    bitboard checks =
        roves && rover.color != color ? chess_attacks(rover.piece, color, king, row->occupied) : 0;
    for (int i = 0; i < ending->count; i++) {
        const struct chess_kind man = ending->men[i];
        if (man.color == color || !(standing >> i & 1))
            continue;
        const bitboard sees =
            man.piece == PAWN ? chess_pawn_reach[color][king] : chess_reach[man.piece][king];
        const bitboard between = chess_between[king][row->squares[i]];
        if (board_has(sees, row->squares[i]) && !(between & row->occupied))
            checks |= ~between;
    }
    return checks;
}

/* The same for a row as it is. */
ALWAYS_INLINE bitboard chess_row_in_check(const struct chess_ending *ending,
                                          const struct chess_row *row, enum color color)
{
    return chess_row_checks(ending, row, chess_row_men(ending), true, color);
}

ALWAYS_INLINE bitboard chess_row_possible(const struct chess_ending *ending, size_t number)
{
    const int last = ending->count - 1;
    struct chess_row row;
    const enum color turn = chess_row_at(ending, number, &row);
    if (board_count(row.occupied) < last)
        return 0;
    for (int i = 2; i < last; i++)
        if (ending->men[i].piece == PAWN && board_has(BOARD_ENDS, row.squares[i]))
            return 0;
    return ~(row.occupied | chess_row_in_check(ending, &row, color_other(turn)) |
             (ending->men[last].piece == PAWN ? BOARD_ENDS : 0));
}

#endif
