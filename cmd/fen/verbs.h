#ifndef TABIYA_FEN_VERBS_H
#define TABIYA_FEN_VERBS_H

#include "cli/options.h"

extern const struct cli_verb fen_check_verb;
extern const struct cli_verb fen_moves_verb;
extern const struct cli_verb fen_apply_verb;
extern const struct cli_verb fen_info_verb;
extern const struct cli_verb fen_show_verb;
extern const struct cli_verb fen_edit_verb;
extern const struct cli_verb fen_new_verb;

#endif
