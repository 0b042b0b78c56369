/* What only a UCI process can do, beside the engine interface. */
#ifndef TABIYA_ENGINE_EXTERNAL_H
#define TABIYA_ENGINE_EXTERNAL_H

#include "engine/engine.h"

/* What decides this option in each request, so that it cannot be set; NULL for any other. */
const char *engine_uci_option_decider(const char *name);

/* Sets an option of an engine that engine_open_uci made, and waits until it has taken effect. */
MUST_USE enum status engine_set_uci_option(struct engine *engine,
                                           const struct engine_option *option, struct error *err);

#endif
