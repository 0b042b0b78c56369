/* What the parts of `analyze explore` share. */
#ifndef TABIYA_ANALYZE_EXPLORE_RUN_H
#define TABIYA_ANALYZE_EXPLORE_RUN_H

#include <pthread.h>

#include "cli/engines.h"
#include "cli/pipeline.h"
#include "explore/choices.h"
#include "explore/expedition.h"
#include "explore/store.h"
#include "pgn/openings.h"

enum explore_format { EXPLORE_TABLE, EXPLORE_EPD, EXPLORE_DOT, EXPLORE_PGN };

/* The first that is reached ends the work on a position. */
struct explore_limits {
    uint64_t steps;
    int64_t movetime_ms; /* 0 for none */
    uint64_t bytes;
    bool steps_given;
    bool bytes_given;
};

struct explore_agreement {
    uint64_t compared;
    uint64_t same;
    uint64_t near; /* the engine's move is among the graph's first three */
    uint64_t absent;
};

struct explore_run {
    const struct cli_args *args;
    const char *path;  /* of the graph, or NULL */
    const char *rival; /* the engine of --compare, or NULL */
    const char *focus;
    struct explore_limits limits;
    struct expedition_plan plan; /* but for its focus, which depends on the position */
    int64_t save_every_ms;       /* 0 to go by how long a save takes */
    enum explore_format format;
    enum graph_order order;
    int lines; /* 0 for the format's usual number */
    int plies;
    bool format_given; /* it then holds for JSON input too */
    bool order_given;
    bool imports;
    bool gives_totals;
    bool verifies;
    bool color;

    /* With a file or imported games there is this one graph; else each position has its own. */
    bool shares_graph;
    bool unsaved;
    bool replaces_input; /* --output is one of the inputs */
    struct graph graph;
    pthread_mutex_t lock;
    struct graph_store store;
    int64_t next_save_ms;

    struct graph_oracle oracle;
    struct openings openings;
    const atomic_bool *interrupted;
    struct cli_engines engines;
    struct explore_agreement agreement;
};

extern const struct cli_option explore_options[];

/* Fills the run from its `args`. Returns what is wrong with them, or NULL. */
const char *explore_read_options(struct explore_run *run);

static inline bool explore_exports(const struct explore_run *run)
{
    return run->format == EXPLORE_DOT || run->format == EXPLORE_PGN;
}

struct explore_operands {
    const char **items;
    int count;
};

/* Sorts the operands of an import. Both lists have room for them all. */
void explore_sort_operands(const struct cli_args *args, struct explore_operands *games,
                           struct explore_operands *positions);

/* Adds the games to the run's graph. Sets `unsaved` only if the import ran to its end. */
enum cli_exit explore_import(struct explore_run *run, const struct cli_args *args,
                             struct explore_operands games);

/* Explores or looks up each position, and writes what the graph says of it. */
enum cli_exit explore_positions(struct explore_run *run, const struct cli_args *args,
                                struct explore_operands positions);

/* Explores from one position until a limit is reached, and sets `stopped` to which. */
MUST_USE enum status explore_from(struct explore_run *run, struct cli_record *record,
                                  struct expedition *expedition, const char **stopped,
                                  struct error *err);

/* Does nothing without a file, or without changes. */
MUST_USE enum status explore_save(struct explore_run *run, struct error *err);
void explore_schedule_save(struct explore_run *run, int64_t last_took_ms);

#endif
