/* What is known about each position of a game's main line: from an engine, or from its comments. */
#ifndef TABIYA_ANNOTATE_REVIEW_H
#define TABIYA_ANNOTATE_REVIEW_H

#include "engine/engine.h"
#include "pgn/tree.h"

enum {
    REVIEW_LINE_PLIES = 12,   /* of a better line that we write */
    REVIEW_STORED_PLIES = 20, /* of one that Lichess may have written */
};

/* The tag that holds the first position's score, when the game has a start of its own. */
#define REVIEW_START_TAG "AnalysisStart"

struct review_position {
    struct score eval; /* from White's side; SCORE_NONE if it is not known, or is checkmate */
    pgn_index node;    /* of the move that led here */
    bool finished;
    bool played_best; /* the game's next move is the engine's own */
    game_move best;   /* GAME_NO_MOVE if it is not known */
    int line_length;
    game_move line[REVIEW_STORED_PLIES]; /* starts with `best` */
};

/* Starts zeroed, and is reused. `moves[i]` leads from `positions[i]` to `positions[i + 1]`. */
struct review {
    struct review_position *positions;
    game_move *moves;
    int plies;
    int first_ply; /* as game_rules counts it */
    bool hurried;  /* a search was stopped by the clock */
    size_t position_capacity;
    size_t move_capacity;
};

void review_release(struct review *review);

/* Whether any move has a score. */
bool review_has_scores(const struct review *review);

static inline bool review_black_moves(const struct review *review, int ply)
{
    return (review->first_ply + ply) % 2 == 1;
}

/* Called after each position. False abandons the review with STATUS_END. */
struct review_listener {
    bool (*keep_going)(void *context, int done, int total);
    void *context;
};

/*
 * Searches each position once, the last first, so that the engine's hash table already knows how
 * the game went on. Finished positions are scored by the rules.
 */
MUST_USE enum status review_with_engine(struct review *review, const struct pgn_game *game,
                                        struct engine *engine, struct analysis_limit limit,
                                        struct review_listener listener, struct error *err);

/* Takes the scores from [%eval], and the better moves from the verdicts that are there. */
MUST_USE enum status review_from_evals(struct review *review, const struct pgn_game *game,
                                       struct error *err);

#endif
