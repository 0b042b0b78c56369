/* The forcing part of an engine's line: as much of it as a puzzle would show. */
#ifndef TABIYA_MOTIFS_FORCING_H
#define TABIYA_MOTIFS_FORCING_H

#include "game/score.h"
#include "motifs/line.h"

struct forcing_part {
    int length; /* it ends on a move of the solver's; 1 when nothing is forced */
    int gain;   /* the material that it wins, in pawns; else 0 */
    bool mates;
};

/*
 * The part runs through checks, captures and threats, up to the mate or to the move that wins
 * material for good. `score` is the solver's, or SCORE_NONE. The line has at least one move.
 */
struct forcing_part forcing_part_of(const struct motif_line *line, struct score score);

#endif
