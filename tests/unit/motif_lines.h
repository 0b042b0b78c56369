/* Lines for the tests of lib/motifs. */
#ifndef TABIYA_TESTS_MOTIF_LINES_H
#define TABIYA_TESTS_MOTIF_LINES_H

#include "base/random.h"
#include "motifs/line.h"

/* Fails the test unless every move is legal. A first move in brackets is the opponent's setup. */
void line_of(struct motif_line *line, const char *fen, const char *moves);

/* The same line, less its setup, with the colours swapped. */
void line_swapped(struct motif_line *swapped, const struct motif_line *line);

/* Up to `plies` random moves from a random position, with a taste for checks and captures. */
void line_at_random(struct motif_line *line, struct random *random, int plies);

#endif
