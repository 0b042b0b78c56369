/* The table of --stats. */
#ifndef TABIYA_PERFT_STATS_H
#define TABIYA_PERFT_STATS_H

#include "perft/roots.h"

/* The `handle` of a root_job: a row, or a JSON record, for each depth. */
enum status write_stats(const struct root *root, void *context, struct error *err);

#endif
