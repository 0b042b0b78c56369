/* Making and checking the stored checkers databases. */
#ifndef TABIYA_ENDGAME_CHECKERS_BUILD_H
#define TABIYA_ENDGAME_CHECKERS_BUILD_H

#include "endgame/checkers_slice.h"
#include "endgame/watcher.h"

struct checkers_build {
    const char *folder;
    int pieces; /* the most, from 2 to CHECKERS_TABLE_PIECES */
    int jobs;
    struct endgame_watcher watcher;
};

/* Makes the slices that are missing or damaged. Other processes may be doing the same. */
MUST_USE enum status checkers_build(const struct checkers_build *build, struct error *err);

/*
 * Compares every stored entry with those that its moves lead to. STATUS_END for a slice that is
 * missing, and STATUS_DAMAGED for one that is spoilt or wrong.
 */
MUST_USE enum status checkers_verify(const struct checkers_build *build, struct error *err);

#endif
