/* Games of the engine against itself, and what they say that each position is worth. */
#ifndef TABIYA_DEV_TRAIN_TAMERLANE_GAMES_H
#define TABIYA_DEV_TRAIN_TAMERLANE_GAMES_H

#include "tamerlane/position.h"
#include "tamerlane/weights.h"

struct example {
    struct tam_position pos;
    int16_t score; /* the search's, for White */
    bool calm;     /* no check, and the move chosen is quiet, so the evaluation should fit */
    bool last;     /* of its game */
    float result;  /* White's points in that game */
    float target;  /* the points that White can expect, once examples_set_targets has run */
};

/* Starts zeroed. */
struct examples {
    struct example *items;
    size_t count;
    size_t capacity;
};

struct round {
    const struct tam_weights *weights;
    int games;
    int64_t nodes;
    int jobs;
    uint64_t seed;
};

/* Adds every position of the round's games, the same for any number of jobs. */
MUST_USE enum status examples_play(struct examples *examples, const struct round *round,
                                   struct error *err);

/*
 * Sets the targets of the examples from `first` on, and returns the score at which their odds are
 * e to 1.
 */
double examples_set_targets(struct examples *examples, size_t first);

#endif
