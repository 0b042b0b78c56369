/* Our own counter, as the command line describes it. */
#ifndef TABIYA_PERFT_COUNTER_H
#define TABIYA_PERFT_COUNTER_H

#include "cli/options.h"
#include "perft/count.h"

enum { OPTION_TABLE, OPTION_NO_BULK };
extern const struct cli_option counter_options[];

/* Sets all of `counter` but its rules. Release `table` afterwards. */
MUST_USE enum status counter_open(struct perft_counter *counter, struct perft_table *table,
                                  const struct cli_args *args, struct error *err);

/* Appends a count; with `grouped`, with commas between its thousands. */
void add_count(struct buffer *out, uint64_t count, bool grouped);

#endif
