/* The opening names that a verb uses. */
#ifndef TABIYA_CLI_OPENINGS_H
#define TABIYA_CLI_OPENINGS_H

#include "cli/options.h"
#include "pgn/openings.h"

enum { OPTION_OPENINGS };
extern const struct cli_option cli_openings_options[];

/* Loads the user's file, or the built-in names. Release them whether this works or not. */
MUST_USE enum status cli_load_openings(struct openings *openings, const struct cli_args *args,
                                       struct error *err);

#endif
