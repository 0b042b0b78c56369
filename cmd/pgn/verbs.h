#ifndef TABIYA_PGN_VERBS_H
#define TABIYA_PGN_VERBS_H

#include "cli/options.h"

extern const struct cli_verb pgn_check_verb;
extern const struct cli_verb pgn_fmt_verb;
extern const struct cli_verb pgn_json_verb;
extern const struct cli_verb pgn_fen_verb;
extern const struct cli_verb pgn_filter_verb;
extern const struct cli_verb pgn_dedupe_verb;
extern const struct cli_verb pgn_split_verb;
extern const struct cli_verb pgn_sort_verb;
extern const struct cli_verb pgn_merge_verb;
extern const struct cli_verb pgn_stats_verb;
extern const struct cli_verb pgn_table_verb;
extern const struct cli_verb pgn_opening_verb;
extern const struct cli_verb pgn_interleave_verb;
extern const struct cli_verb pgn_html_verb;
extern const struct cli_verb pgn_view_verb;

#endif
