/* What must hold of any position and any game that a reader has accepted. */
#ifndef TABIYA_TESTS_FUZZ_PROMISES_H
#define TABIYA_TESTS_FUZZ_PROMISES_H

#include "fuzz.h"
#include "pgn/read.h"

/* It reads back as written, key and all. */
void require_sound_position(const struct game_rules *rules, const struct game_position *pos);

/* So do some of its moves, in each notation, and the quick count agrees with the plain one. */
void require_sound_moves(const struct game_rules *rules, const struct game_position *pos,
                         unsigned pick);

/* Reads moves from `pos` until one is refused. Both ways of reading must agree on each. */
void try_moves(const struct game_rules *rules, struct game_position *pos, struct text moves);

/* Once written, as PGN or as a record, it is read and written again to the same bytes. */
void require_sound_game(const struct pgn_game *game, unsigned style);

/* All of that, for a position on the first line and moves on the rest. */
void try_position_and_moves(const struct game_rules *rules, struct text input);

#endif
