/* Checkers as the shared search sees it. */
#ifndef TABIYA_CHECKERS_SEARCHING_H
#define TABIYA_CHECKERS_SEARCHING_H

#include "base/cpu.h"
#include "game/searching.h"
#include "nn/pair.h"

struct checkers_evaluation {
    struct game_evaluation base;
    const struct pair_network *network; /* NULL counts material and advancement */
};

CPU_DECLARE(const struct game_searching *, checkers_searching, (void));

#endif
