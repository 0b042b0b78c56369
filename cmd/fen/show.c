#include "chess/status.h"
#include "fen/verbs.h"

void fen_draw(struct buffer *out, const struct game_position *pos, struct render_style style,
              const struct cli_args *args)
{
    (void)args;
    render_board(out, chess_of(pos), style);
}

void fen_add_caption(struct buffer *out, const struct game_position *position,
                     const struct cli_args *args)
{
    (void)args;
    const struct chess_position *pos = chess_of(position);
    struct error ignored;
    const bool playable = chess_validate(pos, CHESS_PLAYABLE, NULL, &ignored) == STATUS_OK;
    const enum chess_status status = playable ? chess_status_of(pos, 1) : CHESS_PLAYING;
    const bool check = playable && status == CHESS_PLAYING && chess_checkers(pos);
    buffer_printf(out, "%s%s\n", chess_status_words(status, pos->turn), check ? ", in check" : "");
}

const struct cli_verb fen_show_verb = {
    .name = "show",
    .operands = "[INPUT...]",
    .summary = "draw a diagram",
    .about = "Any placement is drawn, possible or not. In SVG, several make one sheet.\n",
    .examples = "fen show startpos\n"
                "fen show --flip --format unicode game.pgn\n"
                "fen show --format svg --theme aero --arrow e2e4 startpos > board.svg\n",
    .options = { cli_diagram_options, CLI_PICTURE_OPTIONS, cli_variant_options,
                 CLI_PIPELINE_OPTIONS },
    .run = cli_run_show,
};
