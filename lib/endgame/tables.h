/* Asking the stored tables of any game. Any number of threads may ask at once. */
#ifndef TABIYA_ENDGAME_TABLES_H
#define TABIYA_ENDGAME_TABLES_H

#include "endgame/entry.h"
#include "endgame/file.h"
#include "search/search.h"

/* Tables of so many pieces take seconds at most, so they are built when they are first needed. */
enum { ENDGAME_QUICK_PIECES = 4 };

struct endgame_tables;

/* What a game adds. Its tables have numbers, from 0 to `id_count` - 1. */
struct endgame_game {
    const struct game_rules *rules;
    int id_count;
    uint32_t block_size;
    /* Returns the number of the table's pieces, or 0 if no table has this number. */
    int (*describe)(int id, struct endgame_shape *shape);
    /* STATUS_INVALID, with the reason, for a position that no table could hold. */
    enum status (*look_up)(const struct endgame_tables *tables, const struct game_position *pos,
                           endgame_entry *entry, struct error *err);
    /* As in the rules, but of moves that are equally good the more natural comes first. */
    int (*generate)(const struct game_position *pos, game_move *out);
    /* Either may be null. The plies that a rule which counts moves still allows at the least: */
    int (*plies_left)(const struct game_position *pos);
    /* Whether it could turn this win or loss into a draw. The search asks this in want of that. */
    bool (*may_spoil)(const struct endgame_tables *tables, const struct game_position *pos,
                      endgame_entry entry);
    const char *moves_counted; /* by that rule, as a word, if they are not fifty */
};

/* Opens the tables that are there, which may be none. Those that cannot be used become warnings. */
MUST_USE enum status endgame_tables_open(struct endgame_tables **tables, struct endgame_game game,
                                         const char *folder, struct warnings *warnings,
                                         struct error *err);
void endgame_tables_close(struct endgame_tables *tables);

/* Takes in the tables that were built since. One thread at a time may, while others ask. */
void endgame_tables_refresh(struct endgame_tables *tables);

const struct endgame_game *endgame_tables_game(const struct endgame_tables *tables);

/* NULL if that table is not there. */
const struct endgame_file *endgame_tables_file(const struct endgame_tables *tables, int id);

/* Whether it has a file, be that sound or not. */
bool endgame_tables_has_file(const struct endgame_tables *tables, int id);

/* For a game's `look_up`. STATUS_END if that table is not there. */
MUST_USE enum status endgame_tables_read(const struct endgame_tables *tables, int id,
                                         uint64_t index, endgame_entry *entry, struct error *err);

/* STATUS_END if a table is missing, STATUS_DAMAGED if it is spoilt, or as the game's `look_up`. */
MUST_USE enum status endgame_look_up(const struct endgame_tables *tables,
                                     const struct game_position *pos, endgame_entry *entry,
                                     struct error *err);

/* As the game's `may_spoil`. */
bool endgame_may_spoil(const struct endgame_tables *tables, const struct game_position *pos,
                       endgame_entry entry);

/* For those who can do without the tables: notes a failure, and returns whether there was none. */
bool endgame_tables_served(const struct endgame_tables *tables, enum status status,
                           const struct error *err);

/* Whether they, or the oracle, have met a block that could not be read, and why. */
bool endgame_tables_fault(const struct endgame_tables *tables, struct error *err);

/* For the search, with the tables that were there at the start. NULL for none, or null `tables`. */
const struct search_oracle *endgame_tables_oracle(const struct endgame_tables *tables);

#endif
