/* Finding the moves that a player had to find: every other would have been a blunder. */
#ifndef TABIYA_ANNOTATE_ONLY_MOVES_H
#define TABIYA_ANNOTATE_ONLY_MOVES_H

#include "annotate/survey.h"

/*
 * Sets `runner_up` for such moves of a surveyed review. A glance at the other moves picks the
 * suspects, and a search within `limit` confirms each. With an `allowance` above zero, the searches
 * are cut to spend no more nodes than that.
 */
MUST_USE enum status only_moves_find(const struct survey *survey, struct analysis_limit limit,
                                     int64_t allowance, struct error *err);

/*
 * What another move with the mover's score `other` would be, in place of the one at `ply`. The
 * score after that one counts too, in case the search before it was too hopeful.
 */
enum pgn_judgement only_moves_judge_other(const struct review *review, int ply, struct score other);

#endif
