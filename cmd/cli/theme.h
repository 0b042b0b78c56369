/* The theme that a verb draws in. */
#ifndef TABIYA_CLI_THEME_H
#define TABIYA_CLI_THEME_H

#include "cli/config.h"
#include "render/theme.h"

enum render_mode cli_theme_mode(const struct cli_args *args);

/* Whether the squares of a board are to alternate. */
bool cli_is_checkered(const struct cli_args *args, bool usually_plain);

/* Warns of a theme that is hard to read. Returns false after reporting one that cannot be used. */
MUST_USE bool cli_load_theme(struct render_theme *theme, const struct cli_args *args);

#endif
