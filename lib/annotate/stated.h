/* What a game that was annotated earlier, by us or by Lichess, says about its own moves. */
#ifndef TABIYA_ANNOTATE_STATED_H
#define TABIYA_ANNOTATE_STATED_H

#include "annotate/summary.h"

/*
 * Recalls the main line into `review`, and sums it up. The verdicts count as they stand, whatever
 * thresholds gave them, and become the game's PGN_JUDGEMENT notes. A game with scores alone is
 * judged here.
 */
MUST_USE enum status stated_read(struct summary *summary, struct review *review,
                                 struct pgn_game *game, struct error *err);

/* Whether our own engine run wrote the game's verdicts. */
bool stated_is_ours(const struct pgn_game *game);

/* After stated_read. */
enum pgn_judgement stated_judgement(const struct pgn_game *game, const struct review *review,
                                    int ply);

#endif
