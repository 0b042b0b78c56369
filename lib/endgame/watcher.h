/* Following a build or a check of any game's tables. */
#ifndef TABIYA_ENDGAME_WATCHER_H
#define TABIYA_ENDGAME_WATCHER_H

#include <stdint.h>

#include "base/error.h"

/* Both are called on the asking thread, and either may be null. */
struct endgame_watcher {
    /* How many of the entries are done: from none, now and then, to all, even after a failure. */
    void (*advance)(const void *context, uint64_t done, uint64_t total);
    /* A file that will be made again. */
    void (*reject)(const void *context, const struct error *why);
    const void *context;
};

static inline void endgame_tell_advance(const struct endgame_watcher *watcher, uint64_t done,
                                        uint64_t total)
{
    if (watcher->advance)
        watcher->advance(watcher->context, done, total);
}

#endif
