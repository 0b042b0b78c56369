/* The verb `match`, for the game that the program is about. */
#ifndef TABIYA_CLI_MATCH_H
#define TABIYA_CLI_MATCH_H

#include "cli/engine_log.h"
#include "cli/match_book.h"
#include "cli/match_options.h"

extern const struct cli_option cli_match_output_options[];

/* The tables and the operands of the verb. */
#define CLI_MATCH_OPTIONS \
    cli_match_options, cli_book_options, cli_match_output_options, cli_jobs_options
#define CLI_MATCH_OPERANDS "[ENGINE [ENGINE]]"

/* What a game adds. All of it may be null. */
struct cli_match_extras {
    engine_opener *open_outside; /* for a command; chess has UCI */
    const struct search_oracle *oracle;
    cli_book_maker *usual_book;
};

enum cli_exit cli_run_match(const struct cli_args *args, struct cli_match_extras extras);

#endif
