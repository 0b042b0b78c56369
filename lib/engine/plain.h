/*
 * An outside program of any game that speaks the plainest protocol: it reads a line of
 * "MILLISECONDS POSITION" and writes a line with its move. It is told no history, and gives no
 * score.
 */
#ifndef TABIYA_ENGINE_PLAIN_H
#define TABIYA_ENGINE_PLAIN_H

#include "engine/engine.h"

/* What it is given under a limit of nodes or depth, which it has no way to be told. */
enum { ENGINE_PLAIN_USUAL_MS = 100 };

/* The config must have `rules` and a `command`, and no `options`. */
MUST_USE engine_opener engine_open_plain;

#endif
