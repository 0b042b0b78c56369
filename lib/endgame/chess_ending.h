/*
 * How the tables of chess are laid out. An ending is one material, with the stronger side as White.
 * Its table has White's positions to move and then Black's, unless the armies are equal. Each half
 * has a page for each pair of kings (see endgame/chess_kings.h), and a page has an entry for each
 * square of each other man. The entries of impossible positions mean nothing. No position in a
 * table has the right to castle or to take en passant.
 */
#ifndef TABIYA_ENDGAME_CHESS_ENDING_H
#define TABIYA_ENDGAME_CHESS_ENDING_H

#include "chess/position.h"
#include "endgame/chess_kings.h"
#include "endgame/entry.h"
#include "endgame/file.h"

enum {
    CHESS_TABLE_PIECES = 5, /* the most */
    CHESS_ENDING_IDS = 11 * 11 * 11,
    CHESS_MOST_ENDINGS = 145,
    CHESS_BLOCK_SIZE = 1 << 14,
};

struct chess_kind {
    uint8_t piece;
    uint8_t color;
};

/* White's king, Black's king, White's other men from the queen down, and Black's. */
struct chess_ending {
    struct chess_kind men[CHESS_TABLE_PIECES];
    uint8_t count;
    bool pawns;
    bool equal; /* the armies are */
};

/* Where the men of a position, in any order and with the kings first, stand in their ending. */
struct chess_arrangement {
    struct chess_ending ending;
    uint8_t sources[CHESS_TABLE_PIECES]; /* for each of its men, which of the position's it is */
    uint8_t flip;                        /* 56 if the colours are exchanged, else 0 */
    uint8_t turn;
};

struct chess_arrangement chess_arrange(const struct chess_kind *men, int count, enum color turn);

/* The same for a position of up to CHESS_TABLE_PIECES. Fills `squares` in the ending's order. */
struct chess_arrangement chess_arrange_position(const struct chess_position *pos, int *squares);

/* Below CHESS_ENDING_IDS. */
static inline int chess_ending_id(const struct chess_ending *ending)
{
    int id = 0;
    for (int i = 2; i < ending->count; i++)
        id = id * 11 + 1 + ending->men[i].color * KING + ending->men[i].piece;
    return id;
}

/* False if no ending with a table has this number. */
bool chess_ending_with_id(int id, struct chess_ending *ending);

/*
 * Fills `out`, which has room for CHESS_MOST_ENDINGS, with those of up to so many pieces and
 * returns their number. Captures and promotions lead only to endings that come earlier.
 */
int chess_list_endings(int most_pieces, struct chess_ending *out);

struct chess_ending_name {
    char text[CHESS_TABLE_PIECES + 1];
};

/* As "KRKP". */
struct chess_ending_name chess_ending_name(const struct chess_ending *ending);

/* Reads "KRKP", "KPvKR", "krp-k" and the like. `swapped` says whether the weaker side came first.
 */
MUST_USE enum status chess_ending_parse(struct chess_ending *ending, bool *swapped,
                                        struct text text, struct error *err);

static inline int chess_pair_count(const struct chess_ending *ending)
{
    return ending->pawns ? CHESS_PAWN_PAIRS : CHESS_PLAIN_PAIRS;
}

static inline size_t chess_page_size(const struct chess_ending *ending)
{
    return (size_t)1 << 6 * (ending->count - 2);
}

/* The entries with one side to move. */
static inline size_t chess_half_size(const struct chess_ending *ending)
{
    return (size_t)chess_pair_count(ending) * chess_page_size(ending);
}

/* For squares in the ending's order, on which the kings do not touch. */
ALWAYS_INLINE size_t chess_index_of(const struct chess_ending *ending, enum color turn,
                                    const int *squares)
{
    const int view = chess_king_views[ending->pawns][squares[0]][squares[1]];
    const int page = view / CHESS_TURNS + (turn == BLACK ? chess_pair_count(ending) : 0);
    size_t index = (size_t)page;
    for (int i = 2; i < ending->count; i++)
        index = index * SQUARES + chess_turned[view % CHESS_TURNS][squares[i]];
    return index;
}

/* The inverse of that. Returns the side to move. */
ALWAYS_INLINE enum color chess_squares_at(const struct chess_ending *ending, size_t index,
                                          int *squares)
{
    for (int i = ending->count - 1; i >= 2; i--, index /= SQUARES)
        squares[i] = (int)(index % SQUARES);
    const enum color turn = index >= (size_t)chess_pair_count(ending) ? BLACK : WHITE;
    const size_t pair = index - (turn == BLACK ? (size_t)chess_pair_count(ending) : 0);
    squares[0] = chess_pair_kings[ending->pawns][pair][WHITE];
    squares[1] = chess_pair_kings[ending->pawns][pair][BLACK];
    return turn;
}

/* False if the position is impossible. */
bool chess_position_at(const struct chess_ending *ending, size_t index, struct chess_position *pos);

struct endgame_shape chess_ending_shape(const struct chess_ending *ending);

/* What a table's file notes for each side to move. Mirror images all count. */
struct chess_tally {
    uint64_t positions;
    uint64_t wins;
    uint64_t losses;
    uint64_t example; /* the index of a longest win, or of any position if there is no win */
    int longest_win;  /* in plies, as is the next */
    int longest_loss;
};

void chess_note_tallies(const struct chess_tally tallies[COLORS], uint64_t notes[ENDGAME_NOTES]);
struct chess_tally chess_noted_tally(const uint64_t notes[ENDGAME_NOTES], enum color turn);

#endif
