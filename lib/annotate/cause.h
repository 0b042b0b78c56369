/* The tactic behind an error, for counting. */
#ifndef TABIYA_ANNOTATE_CAUSE_H
#define TABIYA_ANNOTATE_CAUSE_H

#include "annotate/reason.h"

/*
 * For the judged move at `ply`, made in `before`, of a review from stated_read. The reason that its
 * verdict gives counts. Lichess gives none, so for other programs' games one is found from the
 * better line and from how the game went on; that fills in a line of `review`. `scratch` is
 * overwritten.
 */
struct reason_motifs cause_of(struct review *review, const struct pgn_game *game, int ply,
                              const struct game_position *before, struct reason_trail *trail,
                              struct buffer *scratch);

#endif
