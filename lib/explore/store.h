/* A graph's file, held by its one writer. A save replaces it all at once, or not at all. */
#ifndef TABIYA_EXPLORE_STORE_H
#define TABIYA_EXPLORE_STORE_H

#include "base/buffer.h"
#include "explore/graph.h"

/* Starts zeroed. */
struct graph_store {
    const char *name; /* as it was given, for messages */
    char *path;       /* with links resolved; NULL unless the file is held */
    /* The new file while it is being written. A crash leaves it for the next writer to remove. */
    struct buffer temporary;
    int fd;
    bool is_placeholder; /* we made it, and have saved no work in it */
};

/*
 * Locks the file, which is made if there is none, and loads it into a zeroed graph. Close the one
 * and release the other whether this works or not. Errors name the file.
 */
MUST_USE enum status graph_store_open(struct graph_store *store, struct graph *graph,
                                      const char *path, struct error *err);
void graph_store_close(struct graph_store *store);

/* Backs the values up first. The same graph always gives the same bytes. */
MUST_USE enum status graph_store_save(struct graph_store *store, struct graph *graph,
                                      struct error *err);

#endif
