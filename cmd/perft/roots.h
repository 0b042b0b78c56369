/* What the verbs of the form `DEPTH [POSITION]` share: each position is handed to them ready. */
#ifndef TABIYA_PERFT_ROOTS_H
#define TABIYA_PERFT_ROOTS_H

#include "cli/pipeline.h"
#include "cli/positions.h"
#include "perft/counter.h"
#include "perft/games.h"

#define ROOT_OPTIONS counter_options, game_options, cli_variant_options, CLI_PIPELINE_OPTIONS

struct root {
    struct cli_record *record;
    const struct game *game;
    struct game_position pos;
    struct text given; /* the position as it was written */
    struct text head;  /* its JSON record, without the closing brace */
    int depth;
    struct perft_counter counter;
};

struct root_job {
    int least_depth;
    bool one_input;  /* further operands are the verb's own */
    bool one_by_one; /* all positions are handled on the calling thread */
    /* Appends the result to the record's output. STATUS_INVALID refuses just this position. */
    enum status (*handle)(const struct root *root, void *context, struct error *err);
    void *context;
};

enum cli_exit run_roots(const struct cli_args *args, const struct root_job *job);

#endif
