/* How likely a deeper search of a position is to change the judgement of a move beside it. */
#ifndef TABIYA_ANNOTATE_DOUBT_H
#define TABIYA_ANNOTATE_DOUBT_H

#include "annotate/review.h"

/*
 * Only for comparing the positions of one review. `efforts` has, for each, the nodes spent on it
 * over those of a quick search; 0 where the score is beyond doubt.
 */
double doubt_of(const struct review *review, const double *efforts, int ply);

#endif
