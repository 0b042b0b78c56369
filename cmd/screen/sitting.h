/* One run of a verb at the desk, on the screen or as a line dialogue. */
#ifndef TABIYA_SCREEN_SITTING_H
#define TABIYA_SCREEN_SITTING_H

#include "cli/config.h"
#include "cli/theme.h"
#include "screen/desk.h"

enum { OPTION_PLAIN, OPTION_SCREEN_ASCII };
extern const struct cli_option screen_options[];
extern const struct cli_option screen_engine_options[];

/*
 * The tables that a verb needs in order to call sitting_run: with no engine, with the built-in one,
 * and for chess, where it may be a process. A board of checkers has only one style.
 */
#define SCREEN_OPTIONS_WITHOUT_ENGINE screen_options, cli_theme_options
#define SCREEN_OPTIONS SCREEN_OPTIONS_WITHOUT_ENGINE, screen_engine_options, cli_think_settings
#define CHESS_SCREEN_OPTIONS cli_board_settings, SCREEN_OPTIONS, cli_engine_log_options

struct sitting {
    const struct game_look *look;
    const struct search_oracle *oracle;
    const char *wanted_engine; /* unless one is named; NULL leaves it to the settings */
    bool input_is_spent; /* standard input held the games, so keys come from the terminal itself */
    /* Pushes the first activity. A failure ends the run with status 2. */
    enum status (*begin)(struct desk *desk, const void *context, struct error *err);
    const void *context;
};

enum cli_exit sitting_run(const struct cli_args *args, const struct sitting *sitting);

#endif
