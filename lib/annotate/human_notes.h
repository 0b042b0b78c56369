/*
 * How people of the mover's rating fare in a position. A mistake gets "Of players rated 1500, 23%
 * play this and 41% find Nf3." A good move that few would find gets "A rare find." before such a
 * sentence. In JSON, either also has the key `human`.
 */
#ifndef TABIYA_ANNOTATE_HUMAN_NOTES_H
#define TABIYA_ANNOTATE_HUMAN_NOTES_H

#include "annotate/review.h"
#include "predict/predictor.h"

/* For a review without a search: takes its rare finds from what an earlier run wrote. */
void human_notes_recall(struct review *review, const struct pgn_game *game);

/* Removes them from one move, and returns the last that it has removed, or an empty text. */
struct text human_notes_remove_from(struct pgn_game *game, pgn_index node);

/*
 * Removes them from the moves that the review judges: `all`, or those that no longer fit the
 * verdict. A person's words stay.
 */
void human_notes_remove(struct pgn_game *game, const struct review *review, bool all);

/* Adds them, to a game of chess that has been annotated by the review. */
void human_notes_add(struct pgn_game *game, const struct review *review,
                     struct predictor *predictor, const int ratings[COLORS]);

#endif
