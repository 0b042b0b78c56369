/* The checkers databases behind endgame/tables.h. A table's number is that of its slice. */
#ifndef TABIYA_ENDGAME_CHECKERS_TABLES_H
#define TABIYA_ENDGAME_CHECKERS_TABLES_H

#include "endgame/checkers_slice.h"
#include "endgame/tables.h"

struct endgame_game checkers_endgames(void);

/* As endgame_look_up. */
MUST_USE enum status checkers_tables_probe(const struct endgame_tables *tables,
                                           const struct checkers_board *board, endgame_entry *entry,
                                           struct error *err);

#endif
