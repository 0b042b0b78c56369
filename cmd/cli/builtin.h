/* The flags that weaken the built-in engine for casual play. */
#ifndef TABIYA_CLI_BUILTIN_H
#define TABIYA_CLI_BUILTIN_H

#include "cli/options.h"
#include "uci/command.h"

enum { OPTION_LEVEL, OPTION_NOISE, OPTION_NOISE_SEED };
extern const struct cli_option cli_builtin_options[];

/* Whether a flag was given that only the built-in engine can honour. */
bool cli_asks_for_builtin(const struct cli_args *args);

/* Makes the command for engine_open_builtin from `text` and the flags. */
MUST_USE enum status cli_builtin_command(struct uci_command *command, const struct cli_args *args,
                                         const char *text, struct error *err);

#endif
