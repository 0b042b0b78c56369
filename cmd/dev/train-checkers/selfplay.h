/* Games of the engine against itself, turned into lines of "POSITION TARGET". */
#ifndef TABIYA_DEV_TRAIN_CHECKERS_SELFPLAY_H
#define TABIYA_DEV_TRAIN_CHECKERS_SELFPLAY_H

#include "base/random.h"
#include "endgame/checkers_tables.h"
#include "endgame/ranking.h"

struct selfplay {
    struct search *search;
    const struct endgame_tables *tables;
    int64_t nodes;    /* for a move */
    double hindsight; /* the share of a target that comes from the next one, not from the search */
    struct random random;
};

/* Targets are for the side to move, on the network's scale. */
MUST_USE enum status selfplay_add_game(struct selfplay *selfplay, struct buffer *out,
                                       struct error *err);

#endif
