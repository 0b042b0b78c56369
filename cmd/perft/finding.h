/* Telling what a bisection found. It must have found a fault. */
#ifndef TABIYA_PERFT_FINDING_H
#define TABIYA_PERFT_FINDING_H

#include "perft/bisect.h"
#include "perft/games.h"

struct finding_style {
    bool fancy; /* it goes to a terminal */
    bool color;
};

/* Appends whole lines, in which the engine's own words have been made printable. */
void add_finding(struct buffer *out, const struct game *game, const struct perft_finding *finding,
                 struct finding_style style);

/* Appends the key `fault` and its object. */
void put_finding(struct buffer *out, const struct perft_finding *finding);

#endif
