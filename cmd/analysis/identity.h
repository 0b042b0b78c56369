/* What tells one engine, set up in one way, from every other. */
#ifndef TABIYA_ANALYSIS_IDENTITY_H
#define TABIYA_ANALYSIS_IDENTITY_H

#include "engine/engine.h"

/*
 * Appends members of a JSON object, each a string with a name that a user knows. The files that
 * the engine is made of, and those that its options name, count by their size and time.
 */
void identity_put(struct buffer *out, const struct engine_config *config, const char *engine_name);

#endif
