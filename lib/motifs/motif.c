#include "motifs/motif.h"

#include <stdlib.h>

#include "base/array.h"

void motif_list_add(struct motif_list *list, struct motif motif)
{
    struct motif *items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    list->failed |= !items;
    if (!items)
        return;
    list->items = items;
    items[list->count++] = motif;
}

void motif_list_release(struct motif_list *list)
{
    free(list->items);
    *list = (struct motif_list){ 0 };
}

void motif_add_men(struct motif *motif, const struct chess_position *pos, bitboard men)
{
    for (int piece = KING; piece >= PAWN; piece--)
        for (bitboard set = men & pos->by_piece[piece]; set && motif->count < MOTIF_MOST_SQUARES;)
            motif->squares[motif->count++] = (uint8_t)board_pop(&set);
}

bool motif_is_worth_telling(const struct motif *motifs, size_t count, size_t index)
{
    const struct motif *motif = &motifs[index];
    if (motif->kind == MOTIF_DISCOVERED_CHECK)
        return index + 1 == count || motif[1].kind != MOTIF_DOUBLE_CHECK;
    /* Of the pieces that a move leaves hanging, the greatest makes the point. */
    if (motif->kind == MOTIF_HANGING && motif->ply > 0)
        return index == 0 || motif[-1].kind != MOTIF_HANGING || motif[-1].ply != motif->ply;
    return motif->kind > MOTIF_CHECK;
}
