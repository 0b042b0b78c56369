/*
 * Retrograde analysis of one placing of the men, with either side to move. Kings' steps stay on
 * those two pages, which are small enough for the processor's cache, and every other move leads to
 * a page that was solved before.
 */
#ifndef TABIYA_ENDGAME_CHECKERS_PAGE_H
#define TABIYA_ENDGAME_CHECKERS_PAGE_H

#include "base/cpu.h"
#include "endgame/checkers_slice.h"

/* Whole slices in memory, by their ids. */
struct checkers_shelf {
    endgame_entry *slices[CHECKERS_SLICE_IDS];
};

/* Positions whose predecessors are yet to be told of their entry. */
struct checkers_queue {
    struct checkers_waiting *items;
    size_t count;
    size_t capacity;
};

/* One thread's memory, kept from page to page. Starts zeroed. */
struct checkers_scratch {
    uint8_t *open_steps;
    size_t open_steps_capacity;
    struct checkers_queue queues[ENDGAME_ENTRIES][2];
    bool failed; /* memory ran out */
};

CPU_DECLARE(void, checkers_solve_page,
            (const struct checkers_shelf *shelf, struct checkers_slice slice,
             const struct checkers_board *men, struct checkers_scratch *scratch));
CPU_DECLARE(bool, checkers_verify_page,
            (const struct checkers_shelf *shelf, struct checkers_slice slice,
             const struct checkers_board *men, struct checkers_board *wrong));

/*
 * Fills the page of `men` in `slice`, and its counterpart in the reversed slice. The shelf has
 * both, and all that their captures, crownings and men's moves lead to.
 */
static inline void checkers_solve_page(const struct checkers_shelf *shelf,
                                       struct checkers_slice slice,
                                       const struct checkers_board *men,
                                       struct checkers_scratch *scratch)
{
    CPU_PICK(checkers_solve_page)(shelf, slice, men, scratch);
}

/* Whether each entry of a page is that of its best move. If not, `wrong` is the first to differ. */
static inline bool checkers_verify_page(const struct checkers_shelf *shelf,
                                        struct checkers_slice slice,
                                        const struct checkers_board *men,
                                        struct checkers_board *wrong)
{
    return CPU_PICK(checkers_verify_page)(shelf, slice, men, wrong);
}

#endif
