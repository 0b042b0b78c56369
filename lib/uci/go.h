/* One search, from `go` to `bestmove`, under a deadline. */
#ifndef TABIYA_UCI_GO_H
#define TABIYA_UCI_GO_H

#include "game/analysis.h"
#include "uci/blocks.h"
#include "uci/client.h"

struct uci_answer {
    char best[16]; /* as the engine spelled it; empty while the search goes on */
    int64_t nodes;
    int64_t time_ms; /* since `go` was sent */
    bool hurried;
};

struct uci_search {
    const struct chess_position *pos; /* the one that was last sent */
    struct analysis_limit limit;
    const game_move *candidates;
    int candidate_count;
    const atomic_bool *stop; /* may be null */
    /* May be null. Called with the first complete block of each depth. */
    void (*report)(void *context, const struct uci_block *block, const struct uci_answer *so_far);
    void *context;
};

/*
 * Searches, and adds the reports to `blocks`. An engine that takes far longer than the limit
 * explains, or falls silent, is told to stop, and fails if it does not.
 */
MUST_USE enum status uci_go(struct uci_client *client, const struct uci_search *search,
                            struct uci_blocks *blocks, struct uci_answer *answer,
                            struct error *err);

#endif
