/* What the endgame tables of any game say of a position, and its three spellings. */
#ifndef TABIYA_CLI_EXACT_H
#define TABIYA_CLI_EXACT_H

#include "cli/board.h"
#include "endgame/ranking.h"

struct exact_verdict {
    struct cli_board board;
    struct game_ending ending; /* a draw that would have to be claimed is none */
    /* The rest is set only while the game goes on. */
    endgame_entry entry;
    bool may_spoil;
    const char *moves_counted; /* by the rule that may, as a word */
    game_move best;
    int line_count;
    endgame_worth entries[ENDGAME_MOST_MOVES];
    struct endgame_line lines[ENDGAME_MOST_MOVES];
};

/* Fills the rest of a verdict that has its board, with up to `lines` lines. */
MUST_USE enum status exact_look_up(struct exact_verdict *verdict,
                                   const struct endgame_tables *tables, int lines,
                                   struct error *err);

/* Appends `wdl`, and `dtm` unless it is a draw: as keys, and as operations that end in `rank`. */
void exact_put_entry(struct buffer *out, endgame_worth entry);
void exact_add_entry_operations(struct buffer *out, endgame_worth entry, const char *rank);

void exact_add_json(struct buffer *out, const struct exact_verdict *verdict);
void exact_add_operations(struct buffer *out, const struct exact_verdict *verdict);
void exact_add_table(struct buffer *out, const struct exact_verdict *verdict, int columns,
                     bool color);

#endif
