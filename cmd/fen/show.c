#include "chess/status.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/terminal.h"
#include "fen/verbs.h"
#include "render/board.h"

enum { SHOW_PLAIN, SHOW_UNICODE };
static const char *const formats[] = { "plain", "unicode", NULL };

enum { OPTION_FORMAT, OPTION_FLIP };
static const struct cli_option options[] = {
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .choices = formats,
                        .help = "draw letters, or figurines as a terminal gets" },
    [OPTION_FLIP] = { .name = "flip", .help = "put Black at the bottom" },
    { 0 },
};

struct showing {
    struct fen_options reading;
    struct render_style style;
    bool json;
};

static void add_caption(struct buffer *out, const struct chess_position *pos)
{
    struct error ignored;
    const bool playable = chess_validate(pos, CHESS_PLAYABLE, NULL, &ignored) == STATUS_OK;
    const enum chess_status status = playable ? chess_status_of(pos, 1) : CHESS_PLAYING;
    const bool check = playable && status == CHESS_PLAYING && chess_checkers(pos);
    buffer_printf(out, "%s%s\n", chess_status_words(status, pos->turn), check ? ", in check" : "");
}

static void show_position(struct cli_record *record, void *context)
{
    static const char *const replaced[] = { "diagram", NULL };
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
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    const int usual =
        !json && terminal_gets_output(args) && terminal_has_unicode() ? SHOW_UNICODE : SHOW_PLAIN;
    struct showing showing = {
        .reading = { cli_variant(args), CHESS_ANY_BOARD },
        .style = { .unicode = cli_choice(args, &options[OPTION_FORMAT], usual) == SHOW_UNICODE,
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
    .about = "Any placement is drawn, possible or not.\n",
    .examples = "fen show startpos\n"
                "fen show --flip --format unicode game.pgn\n",
    .options = { options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
