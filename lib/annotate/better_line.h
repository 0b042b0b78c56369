/*
 * The variation that belongs to a verdict, and how it is told from a person's. Our own runs list a
 * check of each such line in a tag, so that any change to one shows. Without the tag, it is the
 * only variation that starts with the better move.
 */
#ifndef TABIYA_ANNOTATE_BETTER_LINE_H
#define TABIYA_ANNOTATE_BETTER_LINE_H

#include "annotate/review.h"

#define BETTER_LINE_TAG "AnalysisLines"
#define BETTER_LINE_NONE "-" /* the tag's value when it lists no line */

/* In a move's comments, says that a person gave the better line. It outlasts the tags. */
#define BETTER_LINE_OWN "[%line own]"

/*
 * Gives the move of `position` its better line, unless a person's has all those moves already.
 * Returns whether only a person's lines start with the better move.
 */
bool better_line_add(struct pgn_game *game, const struct review_position *position);

/* The note that is the machine's line on a move made in `before`, or PGN_NONE if in doubt. */
pgn_index better_line_find(const struct pgn_game *game, pgn_index node,
                           const struct game_position *before, game_move best);

/* Appends a space and the word that stands in the tag for the line at `head`. */
void better_line_add_check(struct buffer *out, const struct pgn_game *game, pgn_index head,
                           const struct game_position *before);

#endif
