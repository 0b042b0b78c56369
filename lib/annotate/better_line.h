/*
 * The variation that belongs to a verdict, and how it is told from a person's. Mostly it is the
 * only one that starts with the better move. Where it is not, the verdict ends in a mark:
 * "[%line 3f9a]" with a check of its moves, or "[%line own]" if all the lines are a person's.
 */
#ifndef TABIYA_ANNOTATE_BETTER_LINE_H
#define TABIYA_ANNOTATE_BETTER_LINE_H

#include "annotate/review.h"

/*
 * Gives the move of `position`, which is made in `before`, its better line, unless a person's has
 * all those moves already. Appends the mark to the game's scratch buffer, if one is needed.
 */
void better_line_add(struct pgn_game *game, const struct review_position *position,
                     const struct game_position *before);

/* Takes a mark off the start of `rest`, and returns its value. That is empty if there is none. */
struct text better_line_take_mark(struct text *rest);

/* The note that is the machine's line, by a verdict's better move and mark. PGN_NONE if in doubt.
 */
pgn_index better_line_find(const struct pgn_game *game, pgn_index node,
                           const struct game_position *before, game_move best, struct text mark);

#endif
