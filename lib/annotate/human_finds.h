/* Rare finds: the engine's own moves that few people would play, where what they do play is worse.
 */
#ifndef TABIYA_ANNOTATE_HUMAN_FINDS_H
#define TABIYA_ANNOTATE_HUMAN_FINDS_H

#include "annotate/survey.h"
#include "predict/predictor.h"

/* No move that this share of the players would make is a find, not even an only move. */
#define HUMAN_FINDS_MOST_SHARE 0.25F

/* Sets `rare_find` in a finished review of chess, by one more search for each suspect. */
MUST_USE enum status human_finds_mark(const struct survey *survey, struct predictor *predictor,
                                      const int ratings[COLORS], struct error *err);

#endif
