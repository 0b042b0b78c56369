/* Searches of chess positions, for the tests of the search. */
#ifndef TABIYA_TESTS_TRIALS_H
#define TABIYA_TESTS_TRIALS_H

#include "search/search.h"

struct trial {
    struct search *search;
    struct game_position start;
    game_move moves[64];
    struct analysis_request request;
};

/* The rules and the size of the table are filled in. End it with search_close. */
void trial_begin(struct trial *trial, struct search_config config);

void trial_set_game(struct trial *trial, const char *fen, const char *moves);

/* Also holds that every line is legal. */
struct analysis trial_run(struct trial *trial, struct analysis_limit limit);

static inline struct analysis_limit to_depth(int plies)
{
    return (struct analysis_limit){ .depth = plies };
}

static inline struct analysis_limit for_nodes(int64_t count)
{
    return (struct analysis_limit){ .nodes = count };
}

#endif
