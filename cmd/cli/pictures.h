/* `show --format svg`, for any game. */
#ifndef TABIYA_CLI_PICTURES_H
#define TABIYA_CLI_PICTURES_H

#include "cli/record.h"
#include "cli/theme.h"
#include "render/look.h"

enum { OPTION_ARROW, OPTION_HIGHLIGHT, OPTION_NO_COORDINATES, OPTION_SIZE, OPTION_COLUMNS };
extern const struct cli_option cli_picture_options[];

/* With CLI_PIPELINE_OPTIONS, the tables that a verb needs in order to call cli_show_pictures. */
#define CLI_PICTURE_OPTIONS cli_picture_options, cli_theme_options

/* Writes one picture with every position in it or, with --json, a record for each. */
enum cli_exit cli_show_pictures(const struct cli_args *args, const struct game_look *look,
                                const struct diagram_board *board, bool flipped);

#endif
