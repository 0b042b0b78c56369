/* Asking the stored checkers databases. Any number of threads may ask at once. */
#ifndef TABIYA_ENDGAME_CHECKERS_TABLES_H
#define TABIYA_ENDGAME_CHECKERS_TABLES_H

#include "checkers/moves.h"
#include "endgame/checkers_slice.h"
#include "search/search.h"

struct checkers_tables;

/* Opens the slices that are there, which may be none. Those that cannot be used become warnings. */
MUST_USE enum status checkers_tables_open(struct checkers_tables **tables, const char *folder,
                                          struct warnings *warnings, struct error *err);
void checkers_tables_close(struct checkers_tables *tables);

/* NULL if the slice is not there. */
const struct endgame_file *checkers_tables_file(const struct checkers_tables *tables,
                                                struct checkers_slice slice);

/* For the search, which does without a block that is damaged. NULL if there is no slice. */
const struct search_oracle *checkers_tables_oracle(const struct checkers_tables *tables);

/* Whether the oracle has met a block that it could not read, and why. */
bool checkers_tables_fault(const struct checkers_tables *tables, struct error *err);

/* STATUS_END if the board's slice is not there, or it has too many pieces for any. */
MUST_USE enum status checkers_tables_probe(const struct checkers_tables *tables,
                                           const struct checkers_board *board,
                                           checkers_entry *entry, struct error *err);

/* The legal moves from best to worst, each with its worth to the side that makes it. */
struct checkers_ranking {
    int count;
    game_move moves[CHECKERS_MAX_MOVES];
    checkers_entry entries[CHECKERS_MAX_MOVES];
};

MUST_USE enum status checkers_tables_rank(const struct checkers_tables *tables,
                                          const struct checkers_board *board,
                                          struct checkers_ranking *ranking, struct error *err);

static inline enum game_outcome checkers_entry_outcome(checkers_entry entry)
{
    return entry == CHECKERS_DRAW ? GAME_DRAWN : checkers_entry_wins(entry) ? GAME_WON : GAME_LOST;
}

/* 0 for a draw. */
static inline int checkers_entry_plies(checkers_entry entry)
{
    return entry - (entry != CHECKERS_DRAW);
}

#endif
