/* Setting a UCI engine's options, as far as it offers them. For external.c. */
#ifndef TABIYA_ENGINE_EXTERNAL_OPTIONS_H
#define TABIYA_ENGINE_EXTERNAL_OPTIONS_H

#include "engine/engine.h"
#include "uci/client.h"

/* The nearest value that the option takes. An engine without it does one of everything. */
int64_t external_nearest(const struct uci_option *option, int64_t wanted);

/* Sets the nearest value, or nothing if the engine has no such number. */
MUST_USE enum status external_set_number(struct uci_client *client, const char *name,
                                         int64_t wanted, struct error *err);

/* Sets all that the config asks for but its `elo`, and waits until the engine is ready. */
MUST_USE enum status external_configure(struct uci_client *client,
                                        const struct engine_config *config,
                                        struct warnings *warnings, struct error *err);

/* Sets `held` to the rating that the engine then plays at, if it can be held to one. */
MUST_USE enum status external_hold_to_rating(struct uci_client *client, int elo, int *held,
                                             struct error *err);

#endif
