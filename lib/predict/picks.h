/* Which rows a move picks, for both directions through the network. */
#ifndef TABIYA_PREDICT_PICKS_H
#define TABIYA_PREDICT_PICKS_H

#include "predict/network.h"

/* `rows` has room for MOVE_FACTS. */
ALWAYS_INLINE struct nn_picks pick_move_rows(const struct predict_move *move, uint16_t *rows)
{
    const int piece = move->facts[FACT_PIECE] - 1;
    int count = 0, first = 0;
#define PICK(name, values, pieces)                                                             \
    rows[count] =                                                                              \
        (uint16_t)(first + ((pieces) > 1 ? piece * ((values)-1) : 0) + move->facts[name] - 1); \
    count += move->facts[name] != 0;                                                           \
    first += ((values)-1) * (pieces);
    PREDICT_MOVE_FACTS(PICK)
#undef PICK
    (void)first;
    return (struct nn_picks){ rows, NULL, count };
}

ALWAYS_INLINE int offset_of(int square)
{
    return 15 * square_rank(square) + square_file(square);
}

/* `rows` has room for SQUARES. */
ALWAYS_INLINE struct nn_picks pick_near_rows(const struct predict_pass *pass, int square,
                                             uint16_t *rows)
{
    for (int i = 0; i < pass->man_count; i++)
        rows[i] = (uint16_t)(pass->men[i] - offset_of(square));
    return (struct nn_picks){ rows, NULL, pass->man_count };
}

/* `end` is 0 for the square that it leaves, and 1 for where it lands. */
ALWAYS_INLINE int square_of(const struct predict_move *move, int end)
{
    return move->facts[end ? FACT_TO : FACT_FROM] - 1;
}

ALWAYS_INLINE uint16_t square_row(const struct predict_move *move, int end)
{
    return (uint16_t)((end * PIECES + move->facts[FACT_PIECE] - 1) * SQUARES +
                      square_of(move, end));
}

/* The parts of the view. */
enum { VIEW_FOR_DEEP = MOVE_WIDTH, VIEW_FOR_LOGIT = MOVE_WIDTH + DEEP_WIDTH };

#endif
