/* One search, from `go` to `bestmove`, under a deadline. */
#ifndef TABIYA_UCI_GO_H
#define TABIYA_UCI_GO_H

#include "game/analysis.h"
#include "uci/blocks.h"
#include "uci/client.h"

struct uci_answer {
    char best[16]; /* as the engine spelled it */
    int64_t nodes;
    bool hurried;
};

/*
 * Searches the position that was last sent, and adds the reports to `blocks`. An engine that takes
 * far longer than the limit explains, or falls silent, is told to stop, and fails if it does not.
 */
MUST_USE enum status uci_go(struct uci_client *client, struct analysis_limit limit,
                            struct uci_blocks *blocks, struct uci_answer *answer,
                            struct error *err);

#endif
