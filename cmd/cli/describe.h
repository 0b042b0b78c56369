/*
 * A program's verbs, options and values, from which cmd/dev/completions.awk makes the completions.
 * `PROGRAM --describe-for-completions` prints it, and is no part of the interface. Tabs part the
 * fields, and each line belongs to the last one that is less indented here:
 *
 *   verb     WORDS  SUMMARY
 *     table
 *       option   NAME  LETTER  no|yes|maybe (a value follows)  HELP
 *         value    WORD  MEANING
 *     operand  (the last one repeats)
 *       value    WORD  MEANING
 */
#ifndef TABIYA_CLI_DESCRIBE_H
#define TABIYA_CLI_DESCRIBE_H

#include "cli/options.h"

void describe_program(struct buffer *out, const struct cli_args *args);

#endif
