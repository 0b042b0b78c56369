/* Reading a graph from its file. Nothing is believed before its block has passed its check. */
#ifndef TABIYA_EXPLORE_SOURCE_H
#define TABIYA_EXPLORE_SOURCE_H

#include "explore/graph.h"

/*
 * Opens the file for questions, which then read only the blocks that they need; look at the graph's
 * `fault` after each. A small file is checked whole. A writer may be at work meanwhile: this goes
 * on showing the save that it opened. Release the graph whether this works or not. Errors name the
 * file.
 */
MUST_USE enum status graph_open(struct graph *graph, const char *path, struct error *err);

/* The same, but any file is treated as a large one. */
MUST_USE enum status graph_open_piecewise(struct graph *graph, const char *path, struct error *err);

/* Reads all of an open file, which stays the caller's. An empty one is an empty graph. */
MUST_USE enum status graph_load(struct graph *graph, int fd, const char *path, struct error *err);

/* Checks every block of an opened graph, without keeping any. */
MUST_USE enum status graph_verify(struct graph *graph, struct error *err);

/* STATUS_OK, or the graph's fault. */
MUST_USE enum status graph_status(const struct graph *graph, struct error *err);

/* For graph.c. */
void graph_source_fetch(struct graph *graph, enum graph_part part, size_t place);
void graph_source_close(struct graph_source *source);

#endif
