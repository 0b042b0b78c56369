/* Making a puzzle of a mistake: a position where one move alone wins, and then again. */
#ifndef TABIYA_ANNOTATE_PUZZLE_H
#define TABIYA_ANNOTATE_PUZZLE_H

#include "annotate/review.h"
#include "motifs/report.h"

/* Whether the move at `ply` is a mistake that gives the opponent a win it did not have. */
bool puzzle_may_follow(const struct review *review, int ply);

/*
 * Works out the solution after `mistake`, which is made in `before`, and judges it. The engine
 * must be able to give two lines. The report's line is left without moves if there is no puzzle.
 */
MUST_USE enum status puzzle_solve(struct motif_report *report, const struct game_position *before,
                                  game_move mistake, struct engine *engine,
                                  struct analysis_limit limit, struct error *err);

#endif
