/* Working out one table of chess, from those of the endings that it leads to. */
#ifndef TABIYA_ENDGAME_CHESS_SOLVE_H
#define TABIYA_ENDGAME_CHESS_SOLVE_H

#include "endgame/chess_rows.h"
#include "endgame/tables.h"

enum { CHESS_MOST_WAYS_OUT = 64 };

/* Fills `out`, but for the entries, and returns how many. Those into one ending are neighbours. */
int chess_list_ways_out(const struct chess_ending *ending, struct chess_way_out *out);

struct chess_solver {
    /* Gives the whole table of an earlier ending, which must last until the next call. */
    enum status (*fetch)(void *context, const struct chess_ending *ending,
                         const endgame_entry **entries, struct error *err);
    /* Called now and then with a guess at the share that is done, below 1. */
    void (*advance)(void *context, double share);
    void *context;
    const struct endgame_tables *smaller; /* with every ending that has a pawn less */
    int jobs;
};

/* `entries` has room for both sides to move, even if only one is stored. */
MUST_USE enum status chess_solve(const struct chess_solver *solver,
                                 const struct chess_ending *ending, endgame_entry *entries,
                                 struct chess_tally tallies[COLORS], struct error *err);

/* The bytes that solving takes beside `entries` and what is fetched. */
size_t chess_solving_size(const struct chess_ending *ending);

#endif
