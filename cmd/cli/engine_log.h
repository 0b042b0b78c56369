/* Watching engine processes: --engine-log, and seeing that none outlives the program. */
#ifndef TABIYA_CLI_ENGINE_LOG_H
#define TABIYA_CLI_ENGINE_LOG_H

#include <stdatomic.h>

#include "cli/options.h"
#include "uci/process.h"

enum { OPTION_ENGINE_LOG };
extern const struct cli_option cli_engine_log_options[];

/* Starts zeroed. */
struct engine_log {
    struct uci_observer observer; /* give this to every engine, with or without --engine-log */
    const struct cli_args *args;
    bool has_file;
    int fd;
    atomic_bool failed;
    int64_t started_ms;
};

/* `log` must stay where it is until it is closed. */
MUST_USE enum status engine_log_open(struct engine_log *log, const struct cli_args *args,
                                     struct error *err);
void engine_log_close(struct engine_log *log);

#endif
