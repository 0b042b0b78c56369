#ifndef TABIYA_MOTIFS_VERBS_H
#define TABIYA_MOTIFS_VERBS_H

#include "cli/options.h"

extern const struct cli_verb motifs_run_verb;
extern const struct cli_verb motifs_puzzles_verb;

#endif
