/* Which of two copies of a game is worth more. */
#ifndef TABIYA_ANNOTATE_RICHNESS_H
#define TABIYA_ANNOTATE_RICHNESS_H

#include "pgn/tree.h"

/*
 * Higher for more of a person's notes, since they cannot be made again; then for more notes of any
 * kind; then for more tags. To weigh a person's, it takes a machine's out of the game.
 */
uint32_t richness_take(struct pgn_game *game);

#endif
