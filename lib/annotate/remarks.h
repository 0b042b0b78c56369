/* Changing a machine's part of what is said about a move, and leaving the rest. */
#ifndef TABIYA_ANNOTATE_REMARKS_H
#define TABIYA_ANNOTATE_REMARKS_H

#include "pgn/tree.h"

/*
 * Both add what the game's scratch buffer holds. Words go after a person's, and before the commands
 * and the variations. Commands share the clock's comment, as on Lichess, `first` or last in it.
 */
void remarks_add_comment(struct pgn_game *game, pgn_index node);
void remarks_add_commands(struct pgn_game *game, pgn_index node, bool first);

bool remarks_have_words(const struct pgn_game *game, pgn_index node, struct text words);

/* Cuts `words` out of the note `comment`, and removes the note if that leaves nothing. */
void remarks_remove_words(struct pgn_game *game, pgn_index node, pgn_index comment,
                          struct text words);

/* The same for `phrase`, once in each comment that has it. It may not lie in the scratch buffer. */
void remarks_remove_phrase(struct pgn_game *game, pgn_index node, struct text phrase);

/*
 * For replacing one key of a move's JSON object. Between the two calls, append the new member, or
 * none, to the game's scratch buffer.
 */
void remarks_begin_keys(struct pgn_game *game, pgn_index node, const char *replaced);
void remarks_end_keys(struct pgn_game *game, pgn_index node);

#endif
