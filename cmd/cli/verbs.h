/* Finding the verb of a command line. */
#ifndef TABIYA_CLI_VERBS_H
#define TABIYA_CLI_VERBS_H

#include "cli/options.h"

/* The verb called `word`, or for NULL the one that needs no name. NULL if there is none. */
const struct cli_verb *verbs_find(const struct cli_verb *const *verbs, const char *word);

/* The verb that only its own options precede, whose word is then moved ahead of them; or NULL. */
const struct cli_verb *verbs_take(const struct cli_verb *const *verbs, int count, char **words);

#endif
