/*
 * The line on standard error that shows how far a long run is. There is one terminal, so there is
 * one line; any thread may call. Nothing shows unless standard error is a terminal.
 */
#ifndef TABIYA_CLI_PROGRESS_H
#define TABIYA_CLI_PROGRESS_H

#include "cli/options.h"

/* `total` is the work to do, in any unit; 0 if it is not known. `unit` is such as "games". */
void progress_start(const struct cli_args *args, uint64_t total, const char *unit);
void progress_set_unit(const char *unit);

/* Adds `work` to the share that is done, and `count` to the units. */
void progress_advance(uint64_t work, uint64_t count);
void progress_stop(void);

/*
 * Shows a piece of work of its own, in the middle of a run or without one. It begins with none of
 * it done, and gives the line back when all is.
 */
void progress_show_errand(const struct cli_args *args, uint64_t done, uint64_t total,
                          const char *unit);

/* Whoever writes to the terminal meanwhile does it between these two. */
void progress_hide(void);
void progress_restore(void);

/* Appends a count as people say it: "950", "12.3k", "4.87G". */
void progress_add_amount(struct buffer *out, double amount);

#endif
