/* Analysing positions and annotating games, for the game that the program is about. */
#ifndef TABIYA_ANALYSIS_VERB_H
#define TABIYA_ANALYSIS_VERB_H

#include "analysis/plan.h"
#include "cli/builtin.h"
#include "cli/config.h"
#include "cli/engines.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/tables.h"

extern const struct cli_option analyze_options[];
extern const struct cli_option analyze_chess_options[];

/* The tables that the verb needs. Only chess has piece letters in its style. */
#define ANALYZE_OPTIONS_WITH(style)                                                     \
    CLI_ENGINE_OPTIONS, cli_lines_options, cli_annotation_options, cli_builtin_options, \
        plan_options, analyze_options, cli_prefix_options, style, CLI_PIPELINE_OPTIONS
#define ANALYZE_OPTIONS ANALYZE_OPTIONS_WITH(&cli_style_options[OPTION_WIDTH])

/* `tables` may be null. */
enum cli_exit analyze_run(const struct cli_args *args, const struct endgame_tables *tables);

#endif
