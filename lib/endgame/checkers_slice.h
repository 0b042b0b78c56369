/*
 * How the checkers databases are laid out. A slice is all the positions of one material with Black
 * to move; those with White to move are looked up turned round. A slice has a page for each placing
 * of the men, and a page has an entry for each placing of the kings on the squares that are left.
 * Pages on which two men would share a square stay zero.
 */
#ifndef TABIYA_ENDGAME_CHECKERS_SLICE_H
#define TABIYA_ENDGAME_CHECKERS_SLICE_H

#include "base/buffer.h"
#include "checkers/board.h"
#include "endgame/entry.h"
#include "endgame/file.h"

enum {
    CHECKERS_TABLE_PIECES = 6, /* the most */
    CHECKERS_MEN_SQUARES = 28,
    CHECKERS_BLOCK_SIZE = 4096,
    CHECKERS_SLICE_IDS = 6 * 6 * 6 * 6,
    CHECKERS_MOST_SLICES = 155,
    CHECKERS_SLICE_NAME_SIZE = 24,
};

/* Each side has at least one piece. */
struct checkers_slice {
    int kings, men; /* of the side to move */
    int other_kings, other_men;
};

/* The notes of a slice's file. */
enum checkers_note {
    CHECKERS_NOTE_POSITIONS,
    CHECKERS_NOTE_WINS,
    CHECKERS_NOTE_LOSSES,
    CHECKERS_NOTE_LONGEST_WIN, /* in plies, as is the next */
    CHECKERS_NOTE_LONGEST_LOSS,
    CHECKERS_NOTE_EXAMPLE, /* the index of a longest win, if there is any */
};

/* [k][n] is the number of ways to choose k of n. */
extern const uint32_t checkers_choose[CHECKERS_TABLE_PIECES][CHECKERS_SQUARES + 1];

static inline struct checkers_slice checkers_slice_of(const struct checkers_board *board)
{
    return (struct checkers_slice){ checkers_count_of(board->own & board->kings),
                                    checkers_count_of(board->own & ~board->kings),
                                    checkers_count_of(board->other & board->kings),
                                    checkers_count_of(board->other & ~board->kings) };
}

static inline int checkers_slice_pieces(struct checkers_slice slice)
{
    return slice.kings + slice.men + slice.other_kings + slice.other_men;
}

/* Below CHECKERS_SLICE_IDS. */
static inline int checkers_slice_id(struct checkers_slice slice)
{
    return ((slice.kings * 6 + slice.men) * 6 + slice.other_kings) * 6 + slice.other_men;
}

static inline struct checkers_slice checkers_slice_with_id(int id)
{
    return (struct checkers_slice){ id / 216, id / 36 % 6, id / 6 % 6, id % 6 };
}

/* The same material with the other side to move. */
static inline struct checkers_slice checkers_slice_reversed(struct checkers_slice slice)
{
    return (struct checkers_slice){ slice.other_kings, slice.other_men, slice.kings, slice.men };
}

static inline uint32_t checkers_page_count(struct checkers_slice slice)
{
    return checkers_choose[slice.men][CHECKERS_MEN_SQUARES] *
           checkers_choose[slice.other_men][CHECKERS_MEN_SQUARES];
}

static inline uint32_t checkers_page_size(struct checkers_slice slice)
{
    const int room = CHECKERS_SQUARES - slice.men - slice.other_men;
    return checkers_choose[slice.kings][room] *
           checkers_choose[slice.other_kings][room - slice.kings];
}

static inline size_t checkers_slice_size(struct checkers_slice slice)
{
    return (size_t)checkers_page_count(slice) * checkers_page_size(slice);
}

/* The place of `squares` among the sets of their size that avoid `taken`, in order of value. */
ALWAYS_INLINE uint32_t checkers_rank(checkers_squares squares, checkers_squares taken)
{
    uint32_t rank = 0;
    for (int k = 1; squares; k++) {
        const int square = checkers_take(&squares);
        rank += checkers_choose[k][square - checkers_count_of(taken & (checkers_bit(square) - 1))];
    }
    return rank;
}

/* These take a board of the slice, with Black to move. */
ALWAYS_INLINE uint32_t checkers_page_of(struct checkers_slice slice,
                                        const struct checkers_board *board)
{
    return checkers_rank(board->own & ~board->kings, 0) *
               checkers_choose[slice.other_men][CHECKERS_MEN_SQUARES] +
           checkers_rank((board->other & ~board->kings) >> 4, 0);
}

ALWAYS_INLINE uint32_t checkers_place_on_page(struct checkers_slice slice,
                                              const struct checkers_board *board)
{
    const checkers_squares men = (board->own | board->other) & ~board->kings;
    const int room = CHECKERS_SQUARES - slice.men - slice.other_men - slice.kings;
    return checkers_rank(board->own & board->kings, men) *
               checkers_choose[slice.other_kings][room] +
           checkers_rank(board->other & board->kings, men | board->own);
}

ALWAYS_INLINE size_t checkers_index_of(struct checkers_slice slice,
                                       const struct checkers_board *board)
{
    return (size_t)checkers_page_of(slice, board) * checkers_page_size(slice) +
           checkers_place_on_page(slice, board);
}

/* The inverse of checkers_rank, for sets of `count` squares. */
checkers_squares checkers_unrank(uint32_t rank, int count, checkers_squares taken);

/* A board of the page's men alone. False if two of them share a square. */
bool checkers_page_men(struct checkers_slice slice, uint32_t page, struct checkers_board *men);

/* The inverse of checkers_index_of. False for an index on a page that is not used. */
bool checkers_board_at(struct checkers_slice slice, size_t index, struct checkers_board *board);

/*
 * Fills `out`, which has room for CHECKERS_MOST_SLICES, with the slices of up to so many pieces and
 * returns their number. Captures and crownings lead only to slices that come earlier.
 */
int checkers_list_slices(int most_pieces, struct checkers_slice *out);

/* As "KKMvKM", with the side to move first. */
void checkers_name_slice(struct checkers_slice slice, char name[CHECKERS_SLICE_NAME_SIZE]);

struct endgame_shape checkers_slice_shape(struct checkers_slice slice);

#endif
