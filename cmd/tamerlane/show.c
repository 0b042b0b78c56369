#include "render/tamerlane.h"
#include "tamerlane/moves.h"
#include "tamerlane/rules.h"
#include "tamerlane/text.h"
#include "tamerlane/verbs.h"

enum { OPTION_NO_LEGEND };
static const struct cli_option options[] = {
    [OPTION_NO_LEGEND] = { .name = "no-legend", .help = "leave out the names of the pieces" },
    { 0 },
};

void tamerlane_draw(struct buffer *out, const struct game_position *pos, struct render_style style,
                    const struct cli_args *args)
{
    const bool checkered = cli_is_checkered(args, true);
    render_tamerlane(out, tam_of(pos),
                     (struct render_tamerlane_style){ .common = style, .checkered = checkered });
}

/* A side keeps its letter in the position's text when its king is captured. */
static struct tam_position with_usable_swaps(struct tam_position pos)
{
    unsigned kings = 0;
    for (int square = 0; square < TAM_SQUARES; square++)
        if (tam_kind_of(pos.squares[square]) == TAM_KING)
            kings |= 1U << tam_side_of(pos.squares[square]);
    pos.swaps = (uint8_t)(pos.swaps & kings);
    return pos;
}

void tamerlane_add_caption(struct buffer *out, const struct game_position *position,
                           const struct cli_args *args)
{
    static const char *const swaps[] = { "Neither king may swap", "White's king may swap",
                                         "Black's king may swap", "Both kings may swap" };
    const struct tam_position told = with_usable_swaps(*tam_of(position));
    const struct tam_position *pos = &told;
    struct error ignored;
    const bool valid = tam_validate(pos, &ignored) == STATUS_OK;
    const struct game_ending ending =
        valid ? tam_ending(pos) : (struct game_ending){ .outcome = GAME_PLAYING };
    game_add_ending(out, tamerlane_rules(), (int)pos->ply, ending);
    if (valid && ending.outcome == GAME_PLAYING && tam_in_check(pos))
        buffer_add(out, ", in check");
    buffer_printf(out, ". %s. The %s array.\n", swaps[pos->swaps], tam_setup_names[pos->setup]);
    if (!cli_has(args, &options[OPTION_NO_LEGEND])) {
        buffer_add_char(out, '\n');
        render_tamerlane_legend(out);
    }
}

const struct cli_verb tamerlane_show_verb = {
    .name = "show",
    .operands = "[INPUT...]",
    .summary = "draw a diagram",
    .about = "Any placement is drawn, valid or not. The board is plain, as Timur's was.\n",
    .examples = "tamerlane show startpos\n"
                "tamerlane new --setup third | tamerlane show --board-style checkered --flip\n",
    .options = { cli_board_settings, options, cli_diagram_options, CLI_PICTURE_OPTIONS,
                 CLI_PIPELINE_OPTIONS },
    .run = cli_run_show,
};
