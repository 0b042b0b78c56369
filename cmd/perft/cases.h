/* The positions of a run's suites, read before any is checked so that the work can be planned. */
#ifndef TABIYA_PERFT_CASES_H
#define TABIYA_PERFT_CASES_H

#include "base/arena.h"
#include "perft/games.h"
#include "perft/suite.h"

enum { OPTION_STANDARD, OPTION_MAX_DEPTH, OPTION_MAX_NODES, OPTION_SKIP_SHUFFLED };
extern const struct cli_option case_options[];

struct suite_case {
    const char *file;
    long line;
    struct text name;    /* may be empty, as may the next three */
    struct text refusal; /* why the record could not be read; what follows is then unset */
    struct text excuse;  /* why it is not to be run */
    struct json object;

    const struct game *game;
    struct game_position pos;
    struct text position; /* as engines are told it */
    size_t first_claim;   /* the claims within the limits, in the list's array */
    int claim_count;
    double nodes; /* their sum */
};

/* Starts zeroed. */
struct case_list {
    struct suite_case *items;
    size_t count;
    size_t capacity;
    struct perft_claim *claims;
    size_t claim_count;
    size_t claim_capacity;
    struct arena strings;
    struct buffer rejects; /* the refused records as they came */
};

/* Reads the suites that the command line names, and reports bad records as it goes. */
MUST_USE enum status cases_read(struct case_list *list, const struct cli_args *args,
                                struct error *err);
void cases_release(struct case_list *list);

#endif
