/* The lines of a game that are worth analysing: the main line, and people's variations. */
#ifndef TABIYA_ANNOTATE_BRANCHES_H
#define TABIYA_ANNOTATE_BRANCHES_H

#include "annotate/review.h"

/* Starts zeroed, and is reused. The main line is first, and a branch comes after its parent. */
struct branches {
    struct review_branch *items;
    size_t count;
    size_t capacity;
};

/* The better lines of verdicts are left out, and without `variations` all but the main line. */
MUST_USE enum status branches_list(struct branches *branches, const struct pgn_game *game,
                                   bool variations, struct error *err);
void branches_release(struct branches *branches);

#endif
