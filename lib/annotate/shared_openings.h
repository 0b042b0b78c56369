/*
 * The first positions of games are much the same. Each is searched from a clear hash table, so its
 * answer depends on nothing else, and the next game that gets there can take it as it is.
 */
#ifndef TABIYA_ANNOTATE_SHARED_OPENINGS_H
#define TABIYA_ANNOTATE_SHARED_OPENINGS_H

#include "annotate/survey.h"

/* For one engine, one game's rules and one limit. Its size is fixed, and threads may share it. */
struct shared_openings;

/* NULL when memory runs out, which only makes a survey slower. */
struct shared_openings *shared_openings_new(void);
void shared_openings_free(struct shared_openings *openings);

/* Whether the position at `ply` is early enough in a game from the ordinary start. */
bool shared_openings_cover(const struct pgn_game *game, int ply);

/* Answers for such a position. The engine must be fresh from `new_game`, and is left so. */
MUST_USE enum status shared_openings_ask(const struct survey *survey, int ply,
                                         struct analysis_limit limit, struct survey_answer *answer,
                                         struct error *err);

#endif
