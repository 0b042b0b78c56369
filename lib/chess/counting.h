/* The parts of chess's `struct game_counting` that are the same on both CPU paths. */
#ifndef TABIYA_CHESS_COUNTING_H
#define TABIYA_CHESS_COUNTING_H

#include "game/counting.h"

struct game_fingerprint chess_fingerprint(const struct game_position *pos);
void chess_random_start(struct game_position *pos, struct random *random, bool shuffled);
bool chess_is_shuffled(const struct game_position *pos);
void chess_restate(const struct game_position *pos, struct text given, struct buffer *out);
void chess_restate_after(const struct game_position *pos, game_move move, struct buffer *out);

extern const char *const chess_standard_suite[];

#endif
