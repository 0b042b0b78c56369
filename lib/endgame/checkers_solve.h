/* Solving and checking whole slices in memory, on many threads. */
#ifndef TABIYA_ENDGAME_CHECKERS_SOLVE_H
#define TABIYA_ENDGAME_CHECKERS_SOLVE_H

#include "endgame/checkers_page.h"

/* Fills `slice` and its reverse, which lie zeroed on the shelf beside all that they lead to. */
MUST_USE enum status checkers_solve_slice(const struct checkers_shelf *shelf,
                                          struct checkers_slice slice, int jobs, struct error *err);

/* STATUS_DAMAGED names a position whose entry is not that of its best move. */
MUST_USE enum status checkers_verify_slice(const struct checkers_shelf *shelf,
                                           struct checkers_slice slice, int jobs,
                                           struct error *err);

/* Fills the notes of a solved slice. */
void checkers_sum_up_slice(struct checkers_slice slice, const endgame_entry *entries,
                           uint64_t notes[ENDGAME_NOTES]);

#endif
