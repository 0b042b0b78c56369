#ifndef TABIYA_PGN_VERBS_H
#define TABIYA_PGN_VERBS_H

#include "cli/options.h"

extern const struct cli_verb pgn_check_verb;
extern const struct cli_verb pgn_fmt_verb;
extern const struct cli_verb pgn_json_verb;
extern const struct cli_verb pgn_fen_verb;

#endif
