/* A puzzle as a JSON record. */
#ifndef TABIYA_MOTIFS_PUZZLE_RECORD_H
#define TABIYA_MOTIFS_PUZZLE_RECORD_H

#include "motifs/csv.h"
#include "motifs/report.h"

/*
 * `before` is the position of the row's FEN; the record's `fen` is the one that the solver faces.
 * Returns the first cell that should be a number and is not, or else an empty text.
 */
struct text puzzle_record_add(struct buffer *out, const struct puzzle_row *row,
                              const struct chess_position *before,
                              const struct motif_report *report);

#endif
