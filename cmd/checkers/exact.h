/* What the databases say of a position, and its three spellings. */
#ifndef TABIYA_CHECKERS_EXACT_H
#define TABIYA_CHECKERS_EXACT_H

#include "cli/board.h"
#include "endgame/checkers_tables.h"

/* The best play after one move: to the end of a win or a loss, and in a draw the move alone. */
struct exact_line {
    int length;
    game_move moves[CHECKERS_ENTRIES];
};

struct exact_verdict {
    struct cli_board board;
    checkers_entry entry;
    struct checkers_ranking ranking; /* empty in a finished position */
    int line_count;                  /* for so many of the ranked moves */
    struct exact_line lines[CHECKERS_MAX_MOVES];
};

/* Fills the rest of a verdict that has its board, with up to `lines` lines. */
MUST_USE enum status exact_look_up(struct exact_verdict *verdict,
                                   const struct checkers_tables *tables, int lines,
                                   struct error *err);

void exact_add_json(struct buffer *out, const struct exact_verdict *verdict);
void exact_add_operations(struct buffer *out, const struct exact_verdict *verdict);
void exact_add_table(struct buffer *out, const struct exact_verdict *verdict, int columns,
                     bool color);

#endif
