/* `show --format svg` for a game that is not chess, drawn by its look. */
#ifndef TABIYA_CLI_BOARD_PICTURES_H
#define TABIYA_CLI_BOARD_PICTURES_H

#include "cli/pictures.h"

enum cli_exit cli_show_board_pictures(const struct cli_args *args, bool flipped);

#endif
