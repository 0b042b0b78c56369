/* Writing the motifs of the moves played into their game. */
#ifndef TABIYA_ANNOTATE_MOTIF_NOTES_H
#define TABIYA_ANNOTATE_MOTIF_NOTES_H

#include "motifs/report.h"
#include "pgn/tree.h"

/* Finds the motifs of the main line. The only themes are those of a checkmate that ends it. */
MUST_USE enum status motif_notes_find(struct motif_report *report, const struct pgn_game *game,
                                      struct error *err);

/*
 * For PGN: a comment with sentences and [%cal] arrows on each move that does more than its notation
 * shows. A move that already has those sentences gets nothing.
 */
void motif_notes_add_comments(struct pgn_game *game, const struct motif_report *report);
void motif_notes_remove_comments(struct pgn_game *game, const struct motif_report *report);

/* For JSON: the key `motifs` on every move. */
void motif_notes_add_keys(struct pgn_game *game, const struct motif_report *report);

#endif
