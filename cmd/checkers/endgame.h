/* The actions of `checkers endgame`. */
#ifndef TABIYA_CHECKERS_ENDGAME_H
#define TABIYA_CHECKERS_ENDGAME_H

#include "cli/options.h"

extern const struct cli_option checkers_probe_options[];

/* The first operand is the action's name, and the inputs follow. */
enum cli_exit checkers_run_probe(const struct cli_args *args, const char *folder);
enum cli_exit checkers_run_list(const struct cli_args *args, const char *folder);

#endif
