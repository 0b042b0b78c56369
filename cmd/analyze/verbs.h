#ifndef TABIYA_ANALYZE_VERBS_H
#define TABIYA_ANALYZE_VERBS_H

#include "cli/options.h"

extern const struct cli_verb analyze_run_verb;
extern const struct cli_verb analyze_play_verb;
extern const struct cli_verb analyze_uci_verb;
extern const struct cli_verb analyze_match_verb;
extern const struct cli_verb analyze_suite_verb;
extern const struct cli_verb analyze_endgame_verb;
extern const struct cli_verb analyze_predict_verb;
extern const struct cli_verb analyze_report_verb;
extern const struct cli_verb analyze_explore_verb;
extern const struct cli_verb analyze_config_verb;

#endif
