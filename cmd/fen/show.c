#include "chess/status.h"
#include "cli/pictures.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "fen/verbs.h"
#include "render/board.h"

enum { SHOW_PLAIN, SHOW_UNICODE, SHOW_SVG };
static const char *const formats[] = { "plain", "unicode", "svg", NULL };
static const char *const replaced[] = { "diagram", NULL };

enum { OPTION_FORMAT, OPTION_FLIP };
static const struct cli_option options[] = {
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .choices = formats,
                        .help = "draw letters, figurines as a terminal gets, or a picture" },
    [OPTION_FLIP] = { .name = "flip", .help = "put Black at the bottom" },
    { 0 },
};

struct showing {
    struct fen_options reading;
    struct render_style style;
    bool json;
};

static bool is_playable(const struct chess_position *pos)
{
    struct error ignored;
    return chess_validate(pos, CHESS_PLAYABLE, NULL, &ignored) == STATUS_OK;
}

static void add_caption(struct buffer *out, const struct chess_position *pos)
{
    const bool playable = is_playable(pos);
    const enum chess_status status = playable ? chess_status_of(pos, 1) : CHESS_PLAYING;
    const bool check = playable && status == CHESS_PLAYING && chess_checkers(pos);
    buffer_printf(out, "%s%s\n", chess_status_words(status, pos->turn), check ? ", in check" : "");
}

static void show_position(struct cli_record *record, void *context)
{
    const struct showing *showing = context;
    struct cli_position position;
    if (!cli_read_position(record, showing->reading, &position))
        return;
    if (!showing->json) {
        record->styled = true;
        cli_start_paragraph(record);
        render_board(record->out, &position.pos, showing->style);
        add_caption(record->out, &position.pos);
        return;
    }
    struct buffer *diagram = &record->scratch->more;
    diagram->size = 0;
    render_board(diagram, &position.pos, showing->style);
    cli_begin_position(record->out, &position, replaced);
    json_put_string(record->out, "diagram", buffer_string(diagram));
    buffer_add(record->out, "}\n");
}

static enum cli_exit run(const struct cli_args *args)
{
    const char *path = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    const int usual = path && text_ends(text_of(path), ".svg")                        ? SHOW_SVG
                      : !json && terminal_gets_output(args) && terminal_has_unicode() ? SHOW_UNICODE
                                                                                      : SHOW_PLAIN;
    const int format = cli_choice(args, &options[OPTION_FORMAT], usual);
    const struct diagram_board board = chess_look()->board();
    if (format == SHOW_SVG)
        return cli_show_pictures(args, chess_look(), &board, cli_has(args, &options[OPTION_FLIP]));
    if (cli_picture_option_given(args))
        return cli_usage(args, "--%s needs --format svg", cli_picture_option_given(args));
    struct showing showing = {
        .reading = { cli_variant(args), CHESS_ANY_BOARD },
        .style = { .unicode = format == SHOW_UNICODE,
                   .color = !json && terminal_wants_color(args),
                   .flipped = cli_has(args, &options[OPTION_FLIP]) },
        .json = json,
    };
    const struct cli_job job = { .context = &showing,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = show_position };
    return cli_run(args, &job);
}

const struct cli_verb fen_show_verb = {
    .name = "show",
    .operands = "[INPUT...]",
    .summary = "draw a diagram",
    .about = "Any placement is drawn, possible or not. In SVG, several make one sheet.\n",
    .examples = "fen show startpos\n"
                "fen show --flip --format unicode game.pgn\n"
                "fen show --format svg --theme aero --arrow e2e4 startpos > board.svg\n",
    .options = { options, CLI_PICTURE_OPTIONS, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
