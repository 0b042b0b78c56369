/* Where the endgame tables of every game are kept. */
#ifndef TABIYA_CLI_TABLES_H
#define TABIYA_CLI_TABLES_H

#include "cli/options.h"

enum { OPTION_TABLES };
extern const struct cli_option cli_tables_options[];

/* Appends the folder, which need not exist. STATUS_INVALID if nothing says where it is. */
MUST_USE enum status cli_add_tables_folder(struct buffer *out, const struct cli_args *args,
                                           struct error *err);

#endif
