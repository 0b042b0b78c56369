#include "endgame/checkers_slice.h"

#include <stdio.h>

#define CHOOSE_0(n) 1
#define CHOOSE_1(n) (n)
#define CHOOSE_2(n) (CHOOSE_1(n) * ((n)-1) / 2)
#define CHOOSE_3(n) (CHOOSE_2(n) * ((n)-2) / 3)
#define CHOOSE_4(n) (CHOOSE_3(n) * ((n)-3) / 4)
#define CHOOSE_5(n) (CHOOSE_4(n) * ((n)-4) / 5)
#define FOUR(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define SIXTEEN(f, n) FOUR(f, n), FOUR(f, (n) + 4), FOUR(f, (n) + 8), FOUR(f, (n) + 12)
#define ROW(f) SIXTEEN(f, 0), SIXTEEN(f, 16), f(32)

const uint32_t checkers_choose[CHECKERS_TABLE_PIECES][CHECKERS_SQUARES + 1] = {
    { ROW(CHOOSE_0) }, { ROW(CHOOSE_1) }, { ROW(CHOOSE_2) },
    { ROW(CHOOSE_3) }, { ROW(CHOOSE_4) }, { ROW(CHOOSE_5) },
};

checkers_squares checkers_unrank(uint32_t rank, int count, checkers_squares taken)
{
    checkers_squares squares = 0;
    int below = CHECKERS_SQUARES - checkers_count_of(taken);
    for (int square = CHECKERS_SQUARES - 1; count > 0; square--) {
        if (taken & checkers_bit(square))
            continue;
        if (checkers_choose[count][--below] <= rank) {
            rank -= checkers_choose[count--][below];
            squares |= checkers_bit(square);
        }
    }
    return squares;
}

bool checkers_page_men(struct checkers_slice slice, uint32_t page, struct checkers_board *men)
{
    const uint32_t others = checkers_choose[slice.other_men][CHECKERS_MEN_SQUARES];
    *men = (struct checkers_board){
        .own = checkers_unrank(page / others, slice.men, CHECKERS_BOTTOM_ROW),
        .other = checkers_unrank(page % others, slice.other_men, CHECKERS_TOP_ROW),
    };
    return !(men->own & men->other);
}

bool checkers_board_at(struct checkers_slice slice, size_t index, struct checkers_board *board)
{
    if (index >= checkers_slice_size(slice) ||
        !checkers_page_men(slice, (uint32_t)(index / checkers_page_size(slice)), board))
        return false;
    const uint32_t place = (uint32_t)(index % checkers_page_size(slice));
    const checkers_squares men = board->own | board->other;
    const int room = CHECKERS_SQUARES - checkers_count_of(men) - slice.kings;
    const uint32_t others = checkers_choose[slice.other_kings][room];
    const checkers_squares own = checkers_unrank(place / others, slice.kings, men);
    const checkers_squares other = checkers_unrank(place % others, slice.other_kings, men | own);
    board->own |= own;
    board->other |= other;
    board->kings = own | other;
    return true;
}

static struct checkers_slice *list_with_men(int pieces, int all_men, struct checkers_slice *out)
{
    for (int own = pieces - 1; own > 0; own--)
        for (int men = 0; men <= own && men <= all_men; men++)
            if (all_men - men <= pieces - own)
                *out++ = (struct checkers_slice){ own - men, men, pieces - own - (all_men - men),
                                                  all_men - men };
    return out;
}

int checkers_list_slices(int most_pieces, struct checkers_slice *out)
{
    struct checkers_slice *end = out;
    for (int pieces = 2; pieces <= most_pieces; pieces++)
        for (int men = 0; men <= pieces; men++)
            end = list_with_men(pieces, men, end);
    return (int)(end - out);
}

void checkers_name_slice(struct checkers_slice slice, char name[CHECKERS_SLICE_NAME_SIZE])
{
    snprintf(name, CHECKERS_SLICE_NAME_SIZE, "%.*s%.*sv%.*s%.*s", slice.kings, "KKKKK", slice.men,
             "MMMMM", slice.other_kings, "KKKKK", slice.other_men, "MMMMM");
}

struct endgame_shape checkers_slice_shape(struct checkers_slice slice)
{
    char name[CHECKERS_SLICE_NAME_SIZE];
    checkers_name_slice(slice, name);
    struct endgame_shape shape = { .size = checkers_slice_size(slice),
                                   .block_size = CHECKERS_BLOCK_SIZE };
    /* The number goes up when the index or the meaning of an entry changes. */
    snprintf(shape.label, sizeof shape.label, "checkers 1 %s", name);
    snprintf(shape.name, sizeof shape.name, "checkers-%s", name);
    return shape;
}
