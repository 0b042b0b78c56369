/* Messages on standard error. Each gets the program's name, and no control character gets through.
 */
#ifndef TABIYA_CLI_REPORT_H
#define TABIYA_CLI_REPORT_H

#include "cli/options.h"

/* Both return EXIT_TROUBLE; the second also points to --help. */
PRINTF_LIKE(2, 3) enum cli_exit cli_fail(const struct cli_args *args, const char *format, ...);
PRINTF_LIKE(2, 3) enum cli_exit cli_usage(const struct cli_args *args, const char *format, ...);

/* Silent with --quiet. */
PRINTF_LIKE(2, 3) void cli_note(const struct cli_args *args, const char *format, ...);

/* Writes whole lines that already carry the program's name. */
void cli_report(struct text lines);

static inline bool cli_is_quiet(const struct cli_args *args)
{
    return cli_has(args, &cli_basic_options[OPTION_QUIET]);
}

/* "s", unless the count is one. */
static inline const char *cli_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
