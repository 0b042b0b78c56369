/* What is believed of the weights before any game, which keeps them from fitting its noise. */
#ifndef TABIYA_DEV_TRAIN_TAMERLANE_PRIOR_H
#define TABIYA_DEV_TRAIN_TAMERLANE_PRIOR_H

#include "tamerlane/weights.h"

/* The slope, at one weight, of minus the logarithm of that belief. */
double prior_slope(double terms[TAM_TERMS][TAM_STAGES], int term, int stage);

#endif
