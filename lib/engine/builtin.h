/* The shared search behind the engine interface, in process, for any game. */
#ifndef TABIYA_ENGINE_BUILTIN_H
#define TABIYA_ENGINE_BUILTIN_H

#include "engine/engine.h"

/* Whether an engine's command names it: `builtin`, or `builtin:LEVEL`, as its first word. */
bool engine_is_builtin(const char *command);

/*
 * Its options are those of uci/builtin_settings.h. They come from the config's `command`, if it has
 * one, in which the words after the first are NAME=VALUE, and then from its `options`.
 */
MUST_USE engine_opener engine_open_builtin;

#endif
