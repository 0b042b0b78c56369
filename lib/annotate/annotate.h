/* Writing a review into its game. What a machine wrote before is replaced; a person's work stays.
 */
#ifndef TABIYA_ANNOTATE_ANNOTATE_H
#define TABIYA_ANNOTATE_ANNOTATE_H

#include "annotate/summary.h"

/* For a review from an engine: the scores, the verdicts, and tags that say where they came from. */
void annotate_all(struct pgn_game *game, const struct review *review, const char *engine_name);

/* Appends the limit as its tag has it: "budget 100000", "depth 20 movetime 500". */
void annotate_add_limit(struct buffer *out, const struct review_plan *plan);

/* For a review from stored scores: the verdicts alone. A move that has no scores is left as it is.
 */
void annotate_verdicts(struct pgn_game *game, const struct review *review);

/*
 * After the last review, lists the machine's lines in their tag, if the game is from our own
 * search. `old_nodes` is the game's count of nodes before the first review was written.
 */
void annotate_list_lines(struct pgn_game *game, size_t old_nodes);

#endif
