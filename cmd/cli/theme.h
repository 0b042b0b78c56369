/* The theme that a verb draws in. */
#ifndef TABIYA_CLI_THEME_H
#define TABIYA_CLI_THEME_H

#include "cli/options.h"
#include "render/theme.h"

enum { OPTION_THEME, OPTION_THEME_MODE };
extern const struct cli_option cli_theme_options[];

enum render_mode cli_theme_mode(const struct cli_args *args);

/* Warns of a theme that is hard to read. Returns false after reporting one that cannot be used. */
MUST_USE bool cli_load_theme(struct render_theme *theme, const struct cli_args *args);

#endif
