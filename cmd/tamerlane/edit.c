#include "screen/verbs.h"
#include "tamerlane/text.h"
#include "tamerlane/verbs.h"

enum { OPTION_SWAPS, OPTION_SETUP };
static const struct cli_option options[] = {
    [OPTION_SWAPS] = { .name = "swaps",
                       .arg = "SIDES",
                       .choices = tam_swaps_names,
                       .help = "set whose king has not swapped yet" },
    [OPTION_SETUP] = { .name = "setup",
                       .arg = "NAME",
                       .choices = tam_setup_names,
                       .help = "set the array, which decides the restart squares" },
    { 0 },
};

enum status tamerlane_edit_more(struct game_position *position, const struct cli_args *args,
                                struct warnings *warnings, struct error *err)
{
    (void)warnings, (void)err;
    struct tam_position *pos = tam_in(position);
    pos->swaps = (uint8_t)cli_choice(args, &options[OPTION_SWAPS], pos->swaps);
    pos->setup = (uint8_t)cli_choice(args, &options[OPTION_SETUP], pos->setup);
    return STATUS_OK;
}

static enum cli_exit edit(const struct cli_args *args)
{
    return screen_edit_or(args, tamerlane_look(), cli_run_edit);
}

const struct cli_verb tamerlane_edit_verb = {
    .name = "edit",
    .operands = "[INPUT...]",
    .summary = "change the pieces, the turn or the swaps",
    .about = "White's pieces are in capitals. The board is changed in the order of the\n"
             "options, and the rest afterwards. Any placement is allowed: `tamerlane check`\n"
             "tells if it is valid.\n",
    .examples = "tamerlane edit --remove d2,h2 startpos\n"
                "tamerlane edit --clear --put Kf2,Ra1,P1c10,kf9 --swaps w startpos\n",
    .options = { cli_edit_options, options, CLI_PIPELINE_OPTIONS, screen_edit_options,
                 cli_board_settings, SCREEN_OPTIONS },
    .run = edit,
};
