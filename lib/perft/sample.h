/* Random positions that put a move generator to the test. */
#ifndef TABIYA_PERFT_SAMPLE_H
#define TABIYA_PERFT_SAMPLE_H

#include "game/counting.h"

/*
 * Sets `pos` to a position of a random game, and appends it to `text` as the game restates it.
 * It depends on the arguments alone. As `index` rises, each of the game's special kinds of move in
 * turn is sought among the legal moves, together with as many of the others as can be had.
 */
void perft_sample(const struct game_rules *rules, uint64_t seed, uint64_t index, bool shuffled,
                  struct game_position *pos, struct buffer *text);

#endif
