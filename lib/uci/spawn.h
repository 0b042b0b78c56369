/* Starting a child with its three standard streams on pipes. For process.c. */
#ifndef TABIYA_UCI_SPAWN_H
#define TABIYA_UCI_SPAWN_H

#include <sys/types.h>

#include "base/error.h"

/*
 * Runs the program at `words[0]` in a process group of its own. `streams` gets our ends of its
 * input, output and error, none of which blocks. On Linux it is killed when the calling thread
 * ends.
 */
MUST_USE enum status uci_spawn(const char *const *words, pid_t *pid, int streams[3],
                               struct error *err);

#endif
