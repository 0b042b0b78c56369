/* The inside of a tabiya_engine. */
#ifndef TABIYA_PUBLIC_ENGINE_H
#define TABIYA_PUBLIC_ENGINE_H

#include "engine/engine.h"
#include "public/error.h"

struct tabiya_engine {
    struct engine *engine;
    struct keeper *keeper; /* null for the built-in engine */
    struct uci_command command;
    struct engine_option *options; /* those that the built-in engine was given, each name once */
    size_t option_count;
    struct error failure; /* once it is STATUS_ENGINE, every call answers with it */

    tabiya_line *lines;
    int line_count;
    size_t line_capacity;
    tabiya_move *moves; /* of all the lines */
    size_t move_capacity;

    tabiya_watcher *watcher;
    void *context;
    atomic_bool searching;
    atomic_bool stop;
};

/* Whether the engine can still be used. */
tabiya_status public_engine_check(tabiya_engine *engine, tabiya_error *error);

/* As public_outcome, and remembers if the engine is of no more use. */
tabiya_status public_engine_outcome(tabiya_engine *engine, enum status status,
                                    const struct error *err, tabiya_error *error);

#endif
