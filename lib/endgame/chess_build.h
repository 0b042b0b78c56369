/* Making and checking the stored tables of chess. */
#ifndef TABIYA_ENDGAME_CHESS_BUILD_H
#define TABIYA_ENDGAME_CHESS_BUILD_H

#include "endgame/chess_ending.h"
#include "endgame/watcher.h"

/* Endings by their numbers. Starts zeroed. */
struct chess_ending_set {
    bool has[CHESS_ENDING_IDS];
};

/* Adds an ending, and all that it can turn into. */
void chess_add_with_successors(struct chess_ending_set *set, const struct chess_ending *ending);

/* As chess_list_endings, for those in the set. */
int chess_list_set(const struct chess_ending_set *set, struct chess_ending *out);

struct chess_build {
    const char *folder;
    struct chess_ending_set endings;
    int jobs;
    struct endgame_watcher watcher;
};

/* Takes out of `endings` those whose tables are there and sound. */
MUST_USE enum status chess_find_missing(struct chess_build *build, struct error *err);

/* What building them takes, roughly. */
struct chess_cost {
    int tables;
    int most_pieces;
    double core_seconds;
    uint64_t memory;
    uint64_t disk;
};

struct chess_cost chess_cost_of(const struct chess_ending_set *endings);

/* Makes them, given that all else they need is there. Other processes may be doing the same. */
MUST_USE enum status chess_build(const struct chess_build *build, struct error *err);

/*
 * Compares each of their entries with those that its moves lead to. STATUS_END for a table that is
 * missing, and STATUS_DAMAGED for one that is spoilt or wrong.
 */
MUST_USE enum status chess_verify(const struct chess_build *build, struct error *err);

#endif
