/* The options of `match` that say who plays and on what terms. */
#ifndef TABIYA_CLI_MATCH_OPTIONS_H
#define TABIYA_CLI_MATCH_OPTIONS_H

#include "cli/options.h"
#include "play/duel.h"
#include "play/standing.h"

extern const struct cli_option cli_match_options[];

struct match_request {
    const char *engines[2];
    struct engine_config config; /* what the two have in common */
    struct duel_terms terms;
    int64_t games; /* 0 if the user has not said */
    bool adjudicates;
    bool has_sprt;
    struct sprt sprt;
};

/* A failure is one of usage. */
MUST_USE enum status match_read_options(struct match_request *request, const struct cli_args *args,
                                        struct error *err);

#endif
