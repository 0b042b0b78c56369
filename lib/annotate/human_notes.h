/*
 * How people of the mover's rating fare in a position. A mistake gets "Of players rated 1500, 23%
 * play this and 41% find Nf3." A good move that few would find gets "A rare find." before such a
 * sentence. In JSON, either also has the key `human`.
 */
#ifndef TABIYA_ANNOTATE_HUMAN_NOTES_H
#define TABIYA_ANNOTATE_HUMAN_NOTES_H

#include "annotate/review.h"
#include "predict/predictor.h"

/* Removes them from the moves that the review judges. A person's words stay. */
void human_notes_remove(struct pgn_game *game, const struct review *review);

/* Adds them, to a game of chess that has been annotated by the review. */
void human_notes_add(struct pgn_game *game, const struct review *review,
                     struct predictor *predictor, const int ratings[COLORS]);

#endif
