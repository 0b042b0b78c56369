/* What the parts of an analysis share. */
#ifndef TABIYA_ANALYSIS_RUN_H
#define TABIYA_ANALYSIS_RUN_H

#include "analysis/crowd.h"
#include "analysis/keeping.h"
#include "analysis/plan.h"
#include "annotate/branches.h"
#include "annotate/shared_openings.h"
#include "cli/engines.h"
#include "cli/games.h"
#include "cli/openings.h"
#include "cli/positions.h"
#include "endgame/tables.h"

/* A worker's own memory, reused from record to record. */
struct analyze_worker {
    struct review review;
    struct branches branches;
    struct buffer question;
    struct buffer work;    /* on one question, packed */
    struct buffer reviews; /* the same for all the lines of a game */
    int ratings[COLORS];   /* of that game's players, with --human */
};

struct analyze_run {
    struct cli_engines engines; /* unused with `from_evals` */
    bool from_evals;
    bool motifs;
    bool streams;
    bool live; /* a search may draw on the terminal */
    bool terminal;
    bool color;
    const struct search_oracle *oracle;
    const struct endgame_tables
        *exact; /* if set, they answer what they know, in any engine's place */
    struct pgn_read_options game_reading;
    struct pgn_style style;
    struct crowd crowd; /* open with --human */
    struct openings openings;
    struct plan plan;
    struct shard shard;
    struct keeping keeping;
    struct shared_openings *shared_openings;
    struct analyze_worker *workers;

    /* Set while the pipeline runs. */
    const struct cli_args *args;
    struct sink *sink;
    const struct sources *sources;
    bool delivered;
};

void analyze_game(struct cli_record *record, struct analyze_run *run);
void analyze_position(struct cli_record *record, struct analyze_run *run);

/*
 * Finds what the engine makes of each of the worker's branches, and packs that into its `reviews`.
 * The game is not touched. Returns the engine's name, or NULL as cli_run_engine returns false.
 */
const char *analyze_branches(struct cli_record *record, struct analyze_run *run,
                             const struct pgn_game *game, const struct review_plan *plan);

#endif
