/* Spending a game's nodes where they can change a judgement. */
#ifndef TABIYA_ANNOTATE_BUDGET_H
#define TABIYA_ANNOTATE_BUDGET_H

#include "annotate/survey.h"

/*
 * Surveys the review for the plan's budget times its positions: a quick pass over all, then rounds
 * of deeper searches around the moves in doubt, then the search for only moves. What it asks
 * follows from the answers alone, so an engine that repeats itself gives the same review.
 */
MUST_USE enum status budget_survey(const struct survey *survey, struct error *err);

#endif
