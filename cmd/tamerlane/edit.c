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

/* "Gf5", or "G@f5". */
enum status tamerlane_put(struct game_position *pos, struct text item, struct error *err)
{
    const tam_piece piece = tam_take_piece(&item);
    text_take(&item, "@");
    const int square = tam_square_named(item);
    if (!piece || square == TAM_NO_SQUARE)
        return error_set(err, STATUS_INVALID, "a piece and a square, such as Gf5, PRa9 or kk10");
    if (tam_is_citadel(square) && !tam_fits_citadel(piece, square))
        return error_set(err, STATUS_INVALID, "only A or k for l2, and a or K for z9");
    tam_in(pos)->squares[square] = piece;
    return STATUS_OK;
}

void tamerlane_edit_more(struct game_position *position, const struct cli_args *args)
{
    struct tam_position *pos = tam_in(position);
    pos->swaps = (uint8_t)cli_choice(args, &options[OPTION_SWAPS], pos->swaps);
    pos->setup = (uint8_t)cli_choice(args, &options[OPTION_SETUP], pos->setup);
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
                 SCREEN_OPTIONS },
    .run = edit,
};
