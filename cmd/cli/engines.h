/* The engines of a run, as cli_engine_options and the settings describe them. */
#ifndef TABIYA_CLI_ENGINES_H
#define TABIYA_CLI_ENGINES_H

#include "cli/config.h"
#include "cli/engine_log.h"
#include "cli/record.h"
#include "engine/pool.h"

extern const struct cli_option cli_engine_tuning_options[];

/* The tables that a verb needs in order to call cli_engines_open. */
#define CLI_ENGINE_OPTIONS cli_engine_options, cli_engine_tuning_options

enum { CLI_USUAL_NODES = 100000 };

/* Starts zeroed, and must stay where it is. */
struct cli_engines {
    struct engine_pool pool;
    struct analysis_limit limit;
    bool limit_given; /* otherwise it is the default */
    int lines;

    struct uci_command command;
    struct engine_option *options;
    struct engine_log log;
    atomic_bool warned;
    atomic_bool warned_of_limit;
};

/* Finds the engine, but starts none yet. Close them whether this works or not. */
MUST_USE enum status cli_engines_open(struct cli_engines *engines, const struct cli_args *args,
                                      struct error *err);
void cli_engines_close(struct cli_engines *engines);

/*
 * The part of opening that sets `command`, and the options in `config`, from a profile's name or a
 * command line. NULL, or a profile without a command, is Stockfish, or the built-in engine if there
 * is none or the config's `rules` are not those of chess. The config's `open` is changed only for
 * the built-in engine, `graph:FILE` and `human:RATING`.
 */
MUST_USE enum status cli_choose_engine(struct cli_engines *engines, const struct cli_args *args,
                                       const char *name, struct engine_config *config,
                                       struct error *err);

/* What --jobs says, or else as many such engines as share out the cores. */
int cli_engine_jobs(const struct cli_args *args, const struct engine_config *config);

/* Starts the engine of worker 0 ahead of need, on the thread that will call cli_run. */
MUST_USE enum status cli_engines_start_first(struct cli_engines *engines,
                                             const struct cli_args *args, struct error *err);

/*
 * Runs a task for the record, as engine_pool_run does. False when it failed: the record has then
 * been refused, or the run is stopping. The job must have `pool.size` workers, and its `retire`
 * must call engine_pool_retire.
 */
MUST_USE bool cli_run_engine(struct cli_record *record, struct cli_engines *engines,
                             engine_task *task, void *context);

/* The strongest place that gives any of --nodes, --depth and --movetime. */
enum cli_origin cli_limit_origin(const struct cli_args *args);

/* Warns that the record's result depends on the clock. */
void cli_warn_hurried(struct cli_record *record);

#endif
