#ifndef TABIYA_DEV_TRAIN_CHECKERS_VERBS_H
#define TABIYA_DEV_TRAIN_CHECKERS_VERBS_H

#include "cli/options.h"

extern const struct cli_verb play_verb, learn_verb;

#endif
