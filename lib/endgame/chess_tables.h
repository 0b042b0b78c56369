/* The tables of chess behind endgame/tables.h. A table's number is that of its ending. */
#ifndef TABIYA_ENDGAME_CHESS_TABLES_H
#define TABIYA_ENDGAME_CHESS_TABLES_H

#include "endgame/chess_ending.h"
#include "endgame/tables.h"

struct endgame_game chess_endgames(void);

/* Stored tables, and perhaps one more that is in memory. */
struct chess_source {
    const struct endgame_tables *tables;
    const endgame_entry *entries;
    int id;
};

/* What a legal move is worth to the side that makes it. */
MUST_USE enum status chess_tables_weigh(const struct chess_source *source,
                                        const struct chess_position *pos, chess_move move,
                                        endgame_entry *entry, struct error *err);

#endif
