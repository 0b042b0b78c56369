/* The text of --help, made from the option tables. */
#ifndef TABIYA_CLI_HELP_H
#define TABIYA_CLI_HELP_H

#include "cli/options.h"

/* For a null `verb`, the help of a program that needs one. */
void help_add(struct buffer *out, const struct cli_program *program, const struct cli_verb *verb);

#endif
