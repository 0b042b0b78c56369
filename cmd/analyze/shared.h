/* `analyze` as a verb of another program, for that program's game. */
#ifndef TABIYA_ANALYZE_SHARED_H
#define TABIYA_ANALYZE_SHARED_H

#include "analyze/plan.h"
#include "cli/builtin.h"
#include "cli/config.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/tables.h"

extern const struct cli_option analyze_options[];

/* The tables that the verb needs. Only chess has piece letters in its style. */
#define ANALYZE_OPTIONS_WITH(style)                                                \
    cli_engine_options, cli_annotation_options, cli_builtin_options, plan_options, \
        analyze_options, cli_prefix_options, style, CLI_PIPELINE_OPTIONS
#define ANALYZE_OPTIONS ANALYZE_OPTIONS_WITH(&cli_style_options[OPTION_WIDTH])

/* `tables` may be null. */
enum cli_exit analyze_run(const struct cli_args *args, const struct endgame_tables *tables);

#endif
