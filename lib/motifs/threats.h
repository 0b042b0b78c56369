/*
 * The threats that stand in a position, whoever is to move. Unlike the themes' terms these play
 * out the captures, so that a threat counts only if it would win something.
 */
#ifndef TABIYA_MOTIFS_THREATS_H
#define TABIYA_MOTIFS_THREATS_H

#include "motifs/geometry.h"
#include "motifs/motif.h"

/* Whether the piece on `square` cannot be taken, or only at a loss. */
bool threat_is_secure(const struct chess_position *pos, int square);

/* Of `targets`, the king and the pieces other than pawns that the one on `from` would win. */
bitboard threat_targets(const struct chess_position *pos, int from, bitboard targets);

/* Each adds what it finds to `list`, at `ply`. */
void threat_find_fork(struct motif_list *list, int ply, const struct chess_position *pos, int from);

/* The pins and skewers by `color`. Those that stood in `before`, unless it is null, are left out.
 */
void threat_find_lineups(struct motif_list *list, int ply, const struct chess_position *pos,
                         enum color color, const struct chess_position *before);

/* The trapped pieces of `color`, likewise. */
void threat_find_trapped(struct motif_list *list, int ply, const struct chess_position *pos,
                         enum color color, const struct chess_position *before);

/* The pieces of `color` whose capture would win more than `allowance`, the greatest first. */
void threat_find_hanging(struct motif_list *list, int ply, const struct chess_position *pos,
                         enum color color, int allowance);

/* A move that mates; else CHESS_NO_MOVE. */
chess_move threat_mate_in_one(const struct chess_position *pos);

/* A mate in one that the side not to move would have after a pass; else CHESS_NO_MOVE. */
chess_move threat_of_mate(const struct chess_position *pos);

#endif
