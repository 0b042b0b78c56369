/* Putting the positions of a review to an engine. */
#ifndef TABIYA_ANNOTATE_SURVEY_H
#define TABIYA_ANNOTATE_SURVEY_H

#include "annotate/review.h"
#include "endgame/tables.h"

/* Called after each search. False abandons the survey with STATUS_END. */
struct review_listener {
    bool (*keep_going)(void *context, int done, int total);
    void *context;
};

struct survey {
    struct review *review; /* laid out, with the rules applied */
    const struct pgn_game *game;
    struct engine *engine; /* fresh from `new_game` */
    struct review_listener listener;
    const struct endgame_tables *tables; /* may be null; what they know, the engine is not asked */
    struct shared_openings *openings;    /* may be null; see annotate/shared_openings.h */
};

/* What a review keeps of a search. */
struct survey_answer {
    struct score score; /* for the side to move; SCORE_NONE if the engine gave only a move */
    int depth;
    int line_length;
    game_move line[REVIEW_LINE_PLIES];
    game_move choice;
    int64_t nodes; /* what it cost; the limit, if the engine does not tell */
    bool hurried;
};

/* Searches the position at `ply`, with the limit and candidates of `request`. */
MUST_USE enum status survey_ask(const struct survey *survey, int ply,
                                struct analysis_request request, struct survey_answer *answer,
                                struct error *err);

/* Makes the answer what the review knows of the position, unless it knows better. */
void survey_take(struct review *review, int ply, const struct survey_answer *answer);

/* Tells the listener which share of the work is done, from 0 to 1. */
MUST_USE enum status survey_report(const struct survey *survey, double share, struct error *err);

static inline bool survey_must_search(const struct review *review, int ply)
{
    return review_needs(review, ply) && !review->positions[ply].finished;
}

/*
 * Searches each position once within the plan's limit, the last first, so that the engine's hash
 * table already knows how the game went on.
 */
MUST_USE enum status survey_evenly(const struct survey *survey, struct error *err);

/* Lays out the whole main line, and surveys it evenly. */
MUST_USE enum status review_with_engine(struct review *review, const struct pgn_game *game,
                                        struct engine *engine, struct analysis_limit limit,
                                        struct review_listener listener, struct error *err);

#endif
