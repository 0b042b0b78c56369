#ifndef TABIYA_PERFT_VERBS_H
#define TABIYA_PERFT_VERBS_H

#include "cli/options.h"

extern const struct cli_verb perft_count_verb;
extern const struct cli_verb perft_divide_verb;
extern const struct cli_verb perft_suite_verb;
extern const struct cli_verb perft_bisect_verb;
extern const struct cli_verb perft_generate_verb;

#endif
