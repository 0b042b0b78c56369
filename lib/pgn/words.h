/* The words of movetext: moves, move numbers, symbols and results. For movetext.c. */
#ifndef TABIYA_PGN_WORDS_H
#define TABIYA_PGN_WORDS_H

#include "pgn/movetext.h"

/* One line of play while it is being read. */
struct pgn_line {
    struct game_position position;
    pgn_index head;
    pgn_index last;
    int plies;
    int depth;
    int first_ply; /* of the game, as its move numbers have it */
    /* Few moves have a variation, so the position before one is found by replaying from here. */
    struct game_position checkpoint;
    pgn_index checkpoint_node;
};

/*
 * Reads a run of move numbers and plainly spelled moves, which is nearly all of most files. It
 * stops at anything else.
 */
void pgn_read_plain_run(struct pgn_movetext *reader, struct pgn_line *line);

/* Reads one word in any spelling, or passes over an escape line. */
MUST_USE enum status pgn_read_word(struct pgn_movetext *reader, struct pgn_line *line);

#endif
