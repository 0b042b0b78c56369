/*
 * Whether what a file holds can be followed safely: it points within the file, its lists end, and
 * its positions can be played from. A checksum says only that it is what somebody wrote.
 */
#ifndef TABIYA_EXPLORE_SOUNDNESS_H
#define TABIYA_EXPLORE_SOUNDNESS_H

#include "explore/graph.h"

bool graph_counts_are_sound(const uint64_t counts[PARTS]);

/* For `size` bytes of a part, which need not be aligned, and have `before` bytes before them. */
bool graph_records_are_sound(const uint64_t counts[PARTS], enum graph_part part, size_t before,
                             const char *records, size_t size);

/* For a graph that is all in memory: the index has room, and roots share no walkers or queues. */
bool graph_parts_agree(const struct graph *graph);

#endif
