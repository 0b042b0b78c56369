/* Finding the position in which a subject goes wrong. */
#ifndef TABIYA_PERFT_BISECT_H
#define TABIYA_PERFT_BISECT_H

#include "perft/compare.h"

struct perft_finding {
    struct perft_line line; /* to the wrong position; it borrows the start's text */
    int depth;              /* at which that position was asked */
    struct perft_difference difference;
    /*
     * If the position is right when it is set up afresh, a move was made wrongly. This is then the
     * number, from 1, of the last move from before which the fault can be reproduced; otherwise 0.
     */
    int spoiling_move;
};

/*
 * Compares depths from 1 to `depth` at the start of `line`, and descends at the first that differs.
 * The subject gets the moves from that start, so that faults in making them stay. If there is no
 * fault, the difference holds the count at `depth`. Fails as perft_compare does.
 */
MUST_USE enum status perft_bisect(struct perft_subject *subject,
                                  const struct perft_counter *counter,
                                  const struct perft_line *line, int depth,
                                  struct perft_finding *finding, struct error *err);

#endif
