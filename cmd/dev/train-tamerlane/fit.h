/* Fitting the weights to examples, and measuring what each piece is worth under them. */
#ifndef TABIYA_DEV_TRAIN_TAMERLANE_FIT_H
#define TABIYA_DEV_TRAIN_TAMERLANE_FIT_H

#include "dev/train-tamerlane/games.h"

enum { FIT_PHASES = 3 };

struct fit_report {
    size_t taught;
    double loss_before; /* mean squared error on the games that were held out */
    double loss_after;
    /* By kind: over all examples, then by phase from the full board on. 0 if none was seen. */
    int values[TAM_KINDS][1 + FIT_PHASES];
};

/* Improves `weights`, by the examples from `first` on, and scales them so that a pawn is 100. */
MUST_USE enum status fit_weights(struct tam_weights *weights, const struct examples *examples,
                                 size_t first, double scale, struct fit_report *report,
                                 struct error *err);

#endif
