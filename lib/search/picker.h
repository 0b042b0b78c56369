/*
 * A node's moves in the order to try them: the table's, the loud ones that lose nothing, the killer
 * and the other quiet ones by their history, and then the rest. Most nodes end after one or two,
 * so each kind is ranked only when it is reached, and never sorted.
 */
#ifndef TABIYA_SEARCH_PICKER_H
#define TABIYA_SEARCH_PICKER_H

#include "search/worker.h"

enum picker_stage {
    PICK_HINT,
    PICK_RANK_LOUD,
    PICK_SOUND,
    PICK_RANK_QUIET,
    PICK_QUIET,
    PICK_UNSOUND
};

struct picker {
    struct search_worker *worker;
    const struct search_frame *frame;
    const struct game_choice *choices;
    int32_t *ranks;
    int count;
    int loud;
    int hint;
    enum picker_stage stage;
    int waiting;    /* ranks of this stage that have not been given out */
    int unsound_at; /* the loud moves put aside are ranks from here up to `unsound_end` */
    int unsound_end;
    bool only_forcing;  /* of the quiet moves */
    bool skips_unsound; /* may be set at any time */
};

/* Pickers end in the reverse order of their beginning. `hint` may be any index, or none. */
void picker_begin(struct picker *picker, struct search_worker *worker, int ply, bool only_loud,
                  int hint);

ALWAYS_INLINE void picker_end(const struct picker *picker)
{
    picker->worker->listed -= picker->count;
}

void picker_keep_only_forcing(struct picker *picker);

/* An index into `choices`, or SEARCH_NO_INDEX when none is left. */
int picker_next(struct picker *picker);

#endif
