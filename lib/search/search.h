/* One alpha-beta search for every game. With one thread and no clock it is reproducible. */
#ifndef TABIYA_SEARCH_SEARCH_H
#define TABIYA_SEARCH_SEARCH_H

#include "game/analysis.h"
#include "game/searching.h"

enum {
    SEARCH_MOST_DEPTH = 100,
    SEARCH_MOST_THREADS = 256,
    SEARCH_USUAL_HASH_MIB = 16,
    SEARCH_MOST_HASH_MIB = 1 << 17,
    SEARCH_MOST_NOISE = 1000,
};

/* Exact answers, such as those of endgame tables. It is called from every thread. */
struct search_oracle {
    int most_pieces;
    uint32_t stamp; /* differs if it knows other things */
    /* GAME_PLAYING if it does not know. Otherwise a win or a loss comes in `plies`. */
    enum game_outcome (*probe)(const struct search_oracle *oracle, const struct game_position *pos,
                               int *plies);
};

/* Zero takes the default. What it points to must outlive the search. */
struct search_config {
    const struct game_rules *rules;
    const struct game_evaluation *evaluation;
    const struct search_oracle *oracle;
    int threads;
    int64_t hash_mib;
    bool full_width; /* no pruning and no reductions beyond those of alpha-beta */
    /*
     * Moves are ranked after up to this many centipawns are added to or taken from the score of
     * each, once and at the root. The lines keep their true scores.
     */
    int noise;
    uint64_t seed;
};

/* It remembers from one run to the next. One thread at a time may use it. */
struct search;

MUST_USE enum status search_open(struct search **search, const struct search_config *config,
                                 struct error *err);
void search_close(struct search *search);

/* Takes `oracle`, `full_width`, `noise` and `seed` from `config`, for the runs to come. */
void search_set_style(struct search *search, const struct search_config *config);

/* Forgets all earlier runs. */
void search_clear(struct search *search);

/*
 * With no limit it runs to SEARCH_MOST_DEPTH or until it is stopped. However early that is, there
 * is a line. STATUS_INVALID if there is no move to search.
 */
MUST_USE enum status search_run(struct search *search, const struct analysis_request *request,
                                struct analysis *analysis, struct error *err);

#endif
