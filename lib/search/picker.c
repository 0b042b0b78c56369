#include "search/picker.h"

#include "search/history.h"

enum { KILLER_RANK = 5 * HISTORY_MOST, FORCING_BONUS = HISTORY_MOST / 2 };
_Static_assert((GAME_MAX_MOVES & (GAME_MAX_MOVES - 1)) == 0, "it serves as a mask");

void picker_begin(struct picker *picker, struct search_worker *worker, int ply, bool only_loud,
                  int hint)
{
    struct game_choice *choices = &worker->choices[worker->listed];
    int loud;
    const int count = worker->game->generate(worker->frames[ply].node, only_loud, choices, &loud);
    *picker = (struct picker){
        .worker = worker,
        .frame = &worker->frames[ply],
        .choices = choices,
        .ranks = &worker->ranks[worker->listed],
        .count = count,
        .loud = loud,
        .hint = hint < count ? hint : SEARCH_NO_INDEX,
        .unsound_at = loud,
        .unsound_end = loud,
    };
    worker->listed += count;
}

/* A rank carries its move's index in its low bits, so that finding the best is a plain maximum. */
ALWAYS_INLINE int32_t rank_of(int merit, int index)
{
    return merit * GAME_MAX_MOVES + index;
}

ALWAYS_INLINE int take_best(int32_t *ranks, int *waiting)
{
    const int last = --*waiting;
    int32_t best = ranks[last];
    for (int i = 0; i < last; i++) {
        const int32_t other = ranks[i];
        ranks[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    return best & (GAME_MAX_MOVES - 1);
}

static void rank_loud(struct picker *picker)
{
    int waiting = 0;
    for (int i = 0; i < picker->loud; i++) {
        const struct game_choice *choice = &picker->choices[i];
        picker->ranks[waiting] =
            rank_of(24 * choice->gain + *history_loud(picker->worker, choice), i);
        waiting += i != picker->hint;
    }
    picker->waiting = waiting;
}

static void rank_quiet(struct picker *picker)
{
    int32_t *ranks = picker->ranks + picker->loud;
    int waiting = 0;
    for (int i = picker->loud; i < picker->count; i++) {
        const struct game_choice *choice = &picker->choices[i];
        if (picker->only_forcing && !choice->forcing)
            continue;
        const int merit = choice->move == picker->frame->killer
                              ? KILLER_RANK
                              : history_quiet(picker->worker, picker->frame, choice) +
                                    FORCING_BONUS * choice->forcing;
        ranks[waiting] = rank_of(merit, i);
        waiting += i != picker->hint;
    }
    picker->waiting = waiting;
}

/* Those that lose material go to the far end of the loud ranks, which has just been vacated. */
static int next_sound(struct picker *picker)
{
    const struct game_searching *game = picker->worker->game;
    while (picker->waiting > 0) {
        const int index = take_best(picker->ranks, &picker->waiting);
        if (!game->nets || game->nets(picker->frame->node, picker->choices[index].move, 0))
            return index;
        picker->ranks[--picker->unsound_at] = index;
    }
    return SEARCH_NO_INDEX;
}

void picker_keep_only_forcing(struct picker *picker)
{
    picker->only_forcing = true;
    if (picker->stage != PICK_QUIET)
        return;
    int32_t *ranks = picker->ranks + picker->loud;
    int kept = 0;
    for (int i = 0; i < picker->waiting; i++) {
        ranks[kept] = ranks[i];
        kept += picker->choices[ranks[i] & (GAME_MAX_MOVES - 1)].forcing;
    }
    picker->waiting = kept;
}

int picker_next(struct picker *picker)
{
    if (picker->stage == PICK_HINT) {
        picker->stage = PICK_RANK_LOUD;
        if (picker->hint != SEARCH_NO_INDEX)
            return picker->hint;
    }
    if (picker->stage == PICK_RANK_LOUD) {
        rank_loud(picker);
        picker->stage = PICK_SOUND;
    }
    if (picker->stage == PICK_SOUND) {
        const int index = next_sound(picker);
        if (index != SEARCH_NO_INDEX)
            return index;
        picker->stage = PICK_RANK_QUIET;
    }
    if (picker->stage == PICK_RANK_QUIET) {
        rank_quiet(picker);
        picker->stage = PICK_QUIET;
    }
    if (picker->stage == PICK_QUIET && picker->waiting > 0)
        return take_best(picker->ranks + picker->loud, &picker->waiting);
    picker->stage = PICK_UNSOUND;
    if (picker->skips_unsound || picker->unsound_end == picker->unsound_at)
        return SEARCH_NO_INDEX;
    return picker->ranks[--picker->unsound_end];
}
