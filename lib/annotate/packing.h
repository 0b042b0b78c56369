/* An engine's work as bytes, to be kept and used again: what was asked, and what it found. */
#ifndef TABIYA_ANNOTATE_PACKING_H
#define TABIYA_ANNOTATE_PACKING_H

#include "annotate/review.h"

/* Each appends all that the engine's answers depend on, but for the engine itself. */
void packing_add_review_question(struct buffer *out, const struct review *review,
                                 const struct pgn_game *game);
void packing_add_position_question(struct buffer *out, const struct game_rules *rules,
                                   const struct analysis_request *request);

void packing_add_review(struct buffer *out, const struct review *review);

/*
 * Fills a review that is laid out as the packed one was, and moves `rest` past it. False for bytes
 * that do not fit the game; the review must then be laid out again.
 */
MUST_USE bool packing_take_review(struct text *rest, struct review *review,
                                  const struct pgn_game *game);

void packing_add_analysis(struct buffer *out, const struct analysis *analysis);

/* The same for a position's lines, which are put in `lines`. That has room for `most`. */
MUST_USE bool packing_take_analysis(struct text *rest, const struct game_rules *rules,
                                    const struct game_position *pos, struct analysis_line *lines,
                                    int most, struct analysis *analysis);

#endif
