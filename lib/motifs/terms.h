/*
 * The terms that Lichess's themes are defined in. They count attackers rather than play out the
 * captures, and the themes must do the same to mean the same. Each needs a piece on `square`.
 */
#ifndef TABIYA_MOTIFS_TERMS_H
#define TABIYA_MOTIFS_TERMS_H

#include "motifs/geometry.h"

/* No friend covers it, not even through one enemy slider that attacks it. */
bool term_is_loose(const struct chess_position *pos, int square);

/* It is attacked, and either loose or attacked by something cheaper. */
bool term_is_in_danger(const struct chess_position *pos, int square);

/* The pieces of the side to move that are pinned to their king. */
bitboard term_pinned(const struct chess_position *pos);

/* For the side to move: it is in danger, and so it is wherever it goes, for less than its worth. */
bool term_is_trapped(const struct chess_position *pos, int square);

#endif
