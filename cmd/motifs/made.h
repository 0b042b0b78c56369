/* A puzzle that `motifs puzzles` has made, and its three forms of output. */
#ifndef TABIYA_MOTIFS_MADE_H
#define TABIYA_MOTIFS_MADE_H

#include "motifs/report.h"
#include "pgn/write.h"

struct made_puzzle {
    const struct pgn_game *game;         /* where it comes from */
    const struct chess_position *before; /* the position of the mistake */
    const struct motif_report *report;
};

void made_add_csv(struct buffer *out, const struct made_puzzle *puzzle);
void made_add_json(struct buffer *out, const struct made_puzzle *puzzle);
void made_add_pgn(struct buffer *out, const struct made_puzzle *puzzle,
                  const struct pgn_style *style);

#endif
