/* The verbs under `analyze endgame`. */
#ifndef TABIYA_ANALYZE_ENDGAME_H
#define TABIYA_ANALYZE_ENDGAME_H

#include "cli/options.h"
#include "endgame/chess_build.h"

extern const struct cli_verb endgame_list_verb, endgame_train_verb, endgame_progress_verb,
    endgame_reset_verb;

/* Makes those of the tables that are missing or damaged, and says beforehand what large ones take.
 */
MUST_USE enum status endgame_provide(const struct cli_args *args, const char *folder,
                                     const struct chess_ending_set *endings, struct error *err);

#endif
