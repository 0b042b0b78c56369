/* Learning from cutoffs which moves to try first, and from results how far to trust evaluations. */
#ifndef TABIYA_SEARCH_HISTORY_H
#define TABIYA_SEARCH_HISTORY_H

#include "search/worker.h"

enum { HISTORY_MOST = 16384, CORRECTION_GRAIN = 256, MOST_FADING = 500 };

/* The nearer an entry is to its limit, the less it moves that way. */
ALWAYS_INLINE void history_nudge(int16_t *entry, int bonus)
{
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_MOST);
}

ALWAYS_INLINE int history_bonus(int depth)
{
    return value_min(260 * depth - 140, 2400);
}

ALWAYS_INLINE int16_t *history_loud(struct search_worker *worker, const struct game_choice *choice)
{
    return &worker->history.loud[choice->arrival]
                                [value_within(choice->gain / 128, 0, SEARCH_GAIN_CLASSES - 1)];
}

ALWAYS_INLINE int history_quiet(const struct search_worker *worker,
                                const struct search_frame *frame, const struct game_choice *choice)
{
    return worker->history.quiet[choice->path] + frame[-1].following[choice->arrival] +
           frame[-2].following[choice->arrival] + frame[-4].following[choice->arrival] / 2;
}

ALWAYS_INLINE void history_nudge_quiet(struct search_worker *worker,
                                       const struct search_frame *frame,
                                       const struct game_choice *choice, int bonus)
{
    history_nudge(&worker->history.quiet[choice->path], bonus);
    if (frame[-1].played)
        history_nudge(&frame[-1].following[choice->arrival], bonus);
    if (frame[-2].played)
        history_nudge(&frame[-2].following[choice->arrival], bonus);
    if (frame[-4].played)
        history_nudge(&frame[-4].following[choice->arrival], bonus / 2);
}

ALWAYS_INLINE int16_t *history_correction(struct search_worker *worker, int ply)
{
    const int side = (worker->search->root_side + ply) % 2;
    return &worker->history.correction[side][worker->frames[ply].node->shape % SEARCH_SHAPES];
}

/* Fading depends on the way to a position, so it cannot be part of what the table remembers. */
ALWAYS_INLINE int history_corrected(struct search_worker *worker, int ply, int eval)
{
    const int faded =
        value_within(eval, -MOST_FADING, MOST_FADING) * worker->frames[ply].node->fading / 256;
    return eval - faded + *history_correction(worker, ply) / CORRECTION_GRAIN;
}

/* `error` is what the search found less what the corrected evaluation said. */
ALWAYS_INLINE void history_correct(struct search_worker *worker, int ply, int depth, int error)
{
    if (worker->frames[ply].node->shape != 0)
        history_nudge(history_correction(worker, ply),
                      value_within(2 * error * depth, -HISTORY_MOST / 4, HISTORY_MOST / 4));
}

#endif
