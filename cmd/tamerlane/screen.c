/* The verbs that use the screen. */
#include "screen/verbs.h"
#include "tamerlane/verbs.h"

static enum cli_exit play(const struct cli_args *args)
{
    return screen_play(args, tamerlane_look(), NULL);
}

static enum cli_exit view(const struct cli_args *args)
{
    return screen_view(args, tamerlane_look(), NULL);
}

const struct cli_verb tamerlane_play_verb = {
    .name = "play",
    .operands = "[POSITION]",
    .summary = "play a game against the engine, or another person",
    .examples = "tamerlane play\n"
                "tamerlane play --setup feminine --side black --level hard -o games.pgn\n",
    .options = { screen_play_options, cli_array_settings, cli_board_settings, SCREEN_OPTIONS },
    .run = play,
};

const struct cli_verb tamerlane_view_verb = {
    .name = "view",
    .operands = "[INPUT...]",
    .summary = "step through games on a board, and analyse them",
    .examples = "tamerlane view --lines 3 games.pgn\n",
    .options = { screen_view_options, cli_array_settings, cli_board_settings, SCREEN_OPTIONS },
    .run = view,
};
