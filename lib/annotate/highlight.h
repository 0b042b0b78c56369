/*
 * Moves worth a second look. An only move has the comment "Only move. The next best is Nf3
 * (-1.20)." and a missed win is told by its verdict. In JSON, either is also the key `highlight`.
 */
#ifndef TABIYA_ANNOTATE_HIGHLIGHT_H
#define TABIYA_ANNOTATE_HIGHLIGHT_H

#include "annotate/review.h"

/* Appends the sentences for an only move, which is made in `before`. */
void highlight_add_only_move(struct buffer *out, const struct game_rules *rules,
                             const struct game_position *before,
                             const struct review_position *position);

/* Removes those sentences from a node's comments. A person's words stay. */
void highlight_remove_only_move(struct pgn_game *game, pgn_index node);

/* Sets or removes the node's key, by its comments and by whether its verdict tells a missed win. */
void highlight_update_key(struct pgn_game *game, pgn_index node, bool missed_win);

#endif
