/* Questions about the flags of a command line, as against the settings. */
#ifndef TABIYA_CLI_GIVEN_H
#define TABIYA_CLI_GIVEN_H

#include "cli/options.h"

/* In these two the list of tables ends in NULL. */
bool cli_is_among(const struct cli_option *option, const struct cli_option *const *tables);

/* The first flag that is in one of the tables; NULL if there is none. */
const struct cli_option *cli_first_given(const struct cli_args *args,
                                         const struct cli_option *const *tables);

/* Here `names` and `others` are the options' long names, with spaces between them. */
const struct cli_option *cli_first_named(const struct cli_args *args, const char *names);

/*
 * A flag that can have no effect is wrong usage. These say so and return false: of one of `names`
 * that is given with any of the `others`, and of one that is given with none of them.
 */
MUST_USE bool cli_check_apart(const struct cli_args *args, const char *names, const char *others);
MUST_USE bool cli_check_needs(const struct cli_args *args, const char *names, const char *others);

#endif
