/* "Analyse this position within this limit", and the answer, for any engine and any game. */
#ifndef TABIYA_GAME_ANALYSIS_H
#define TABIYA_GAME_ANALYSIS_H

#include "game/game.h"
#include "game/score.h"

enum { ANALYSIS_MOST_LINES = GAME_MAX_MOVES, ANALYSIS_LONGEST_LINE = 128 };

/* Zero leaves a limit out. At least one is set, and the first that is reached ends the search. */
struct analysis_limit {
    int64_t nodes;
    int depth;
    int64_t movetime_ms;
};

/* The position to analyse is the one after `moves`, which let the engine see repetitions. */
struct analysis_request {
    const struct game_position *start;
    const game_move *moves;
    int move_count;
    struct analysis_limit limit;
    int lines;
};

struct analysis_line {
    struct score score; /* for the side to move */
    int depth;
    bool has_chances;
    int chances[3]; /* win, draw and loss for the side to move, in thousandths */
    int length;     /* at least 1 */
    game_move moves[ANALYSIS_LONGEST_LINE];
};

struct analysis {
    /* Best first, all exact and of one depth. They last until the engine is next asked anything. */
    const struct analysis_line *lines;
    int count;        /* 0 if the engine moved without giving a score */
    game_move choice; /* what it would play, which need not be how its first line starts */
    int64_t nodes;
    bool hurried; /* it had to be stopped by the clock, so another run may answer otherwise */
};

#endif
