/* "Analyse this position within this limit", and the answer, for any engine and any game. */
#ifndef TABIYA_GAME_ANALYSIS_H
#define TABIYA_GAME_ANALYSIS_H

#include <stdatomic.h>

#include "game/game.h"
#include "game/score.h"

enum { ANALYSIS_MOST_LINES = 512, ANALYSIS_LONGEST_LINE = 128 };

/* The clocks of a game in progress, of which the engine spends what it sees fit. */
struct analysis_clock {
    int64_t left_ms[2]; /* for the side to move, then for the other; zero if there is no clock */
    int64_t increment_ms[2];
    int moves_to_go; /* until more time is given; zero if none will be */
};

/* Zero leaves a limit out. At least one is set, and the first that is reached ends the search. */
struct analysis_limit {
    int64_t nodes;
    int depth;
    int64_t movetime_ms;
    struct analysis_clock clock;
    bool to_play; /* the move is wanted and not its score, so a forced one need take no time */
};

struct analysis;

/* For following a search and ending it early. Either pointer may be null. */
struct analysis_watcher {
    /* Called on the asking thread after each depth, with lines that last until it returns. */
    void (*report)(void *context, const struct analysis *so_far);
    void *context;
    const atomic_bool *stop; /* any thread may set it; the answer is what was found by then */
};

/* The position to analyse is the one after `moves`, which let the engine see repetitions. */
struct analysis_request {
    const struct game_position *start;
    const game_move *moves;
    int move_count;
    struct analysis_limit limit;
    int lines;
    const game_move *candidates; /* if there are any, only these legal moves are searched */
    int candidate_count;
    struct analysis_watcher watcher;
};

static inline bool analysis_is_candidate(const struct analysis_request *request, game_move move)
{
    for (int i = 0; i < request->candidate_count; i++)
        if (request->candidates[i] == move)
            return true;
    return request->candidate_count == 0;
}

/* Sets `pos` to the position that is asked about. STATUS_INVALID if the game is over there. */
MUST_USE enum status analysis_position(const struct game_rules *rules,
                                       const struct analysis_request *request,
                                       struct game_position *pos, struct error *err);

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
    bool hurried;    /* it had to be stopped by the clock, so another run may answer otherwise */
    int64_t time_ms; /* as the engine counts it, or 0 */
};

#endif
