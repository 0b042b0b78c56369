/*
 * A thread that starts an engine's process and then only stays alive. On Linux the process is
 * killed when the thread that started it ends, and a host's threads come and go.
 */
#ifndef TABIYA_PUBLIC_KEEPER_H
#define TABIYA_PUBLIC_KEEPER_H

#include "engine/engine.h"

struct keeper;

/* As engine_open. Dismiss the keeper whether this works or not, after closing the engine. */
MUST_USE enum status keeper_open_engine(struct keeper **keeper, struct engine **engine,
                                        const struct engine_config *config, struct error *err);
void keeper_dismiss(struct keeper *keeper);

/* Whether the host has forked since, and this is the child. False for null. */
bool keeper_is_in_parent(const struct keeper *keeper);

#endif
