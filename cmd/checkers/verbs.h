#ifndef TABIYA_CHECKERS_VERBS_H
#define TABIYA_CHECKERS_VERBS_H

#include "checkers/rules.h"
#include "cli/board_verbs.h"

extern const struct cli_verb checkers_check_verb, checkers_moves_verb, checkers_apply_verb,
    checkers_show_verb, checkers_edit_verb, checkers_new_verb, checkers_analyze_verb,
    checkers_endgame_verb, checkers_list_verb, checkers_play_verb, checkers_view_verb,
    checkers_match_verb, checkers_rules_verb, checkers_tour_verb;

/* What the shared verbs need to know of the game. */
extern const struct cli_game checkers_game;

#endif
