/* Questions about the flags of a command line, as against the settings. */
#ifndef TABIYA_CLI_GIVEN_H
#define TABIYA_CLI_GIVEN_H

#include "cli/options.h"

/* In these two the list of tables ends in NULL. */
bool cli_is_among(const struct cli_option *option, const struct cli_option *const *tables);

/* The first flag that is in one of the tables; NULL if there is none. */
const struct cli_option *cli_first_given(const struct cli_args *args,
                                         const struct cli_option *const *tables);

#endif
