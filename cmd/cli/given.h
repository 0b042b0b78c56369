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
bool cli_is_named(const struct cli_option *option, const char *names);
const struct cli_option *cli_first_named(const struct cli_args *args, const char *names);

/* Two flags that ask for different results are wrong usage: this says so, and returns false. */
MUST_USE bool cli_check_apart(const struct cli_args *args, const char *name, const char *other);

/*
 * A flag with nothing to do only draws a warning, since an alias or a script may always pass it.
 * These warn of each of `names` that is given with any of the `others`, or with none of them.
 */
void cli_warn_idle_with(const struct cli_args *args, const char *names, const char *others);
void cli_warn_idle_without(const struct cli_args *args, const char *names, const char *others);

#endif
