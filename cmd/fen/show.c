#include "chess/notation.h"
#include "chess/rules.h"
#include "chess/status.h"
#include "cli/games.h"
#include "cli/pictures.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "fen/verbs.h"
#include "render/board.h"
#include "render/chess_diagram.h"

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

/* An analysed position shows its best move. */
static void add_best_move(struct diagram *diagram, const struct cli_position *position,
                          struct buffer *scratch)
{
    const struct json best = json_get(position->object, "best");
    struct error ignored;
    chess_move move;
    if (json_type(best) == JSON_STRING && is_playable(&position->pos) &&
        chess_parse_move(&position->pos, json_string(best, scratch), &move, &ignored) ==
            STATUS_OK &&
        move != CHESS_NULL_MOVE)
        diagram_add_mark(diagram, chess_diagram_arrow(&position->pos, move, PAINT_BLUE));
}

static bool describe(struct cli_record *record, const struct cli_pictures *pictures, bool json,
                     struct diagram *diagram, struct buffer *title)
{
    const struct fen_options *reading = pictures->context;
    struct cli_position position = { .operations = text_of("") };
    if (record->is_game) {
        const struct pgn_game *game = cli_read_game(record, (struct pgn_read_options){ 0 });
        struct game_position last;
        if (!game)
            return false;
        pgn_final_position(game, &last);
        position.pos = *chess_of(&last);
        chess_diagram_set_game(diagram, pictures->board, game);
    } else if (cli_read_position(record, *reading, &position)) {
        chess_diagram_set(diagram, pictures->board, &position.pos);
        add_best_move(diagram, &position, &record->scratch->text);
    } else {
        return false;
    }
    add_caption(title, &position.pos);
    fen_add(title, &position.pos);
    if (json)
        cli_begin_position(record->out, &position, replaced);
    return true;
}

static enum cli_exit show_pictures(const struct cli_args *args)
{
    const struct diagram_board board = chess_diagram_board();
    const struct fen_options reading = { cli_variant(args), CHESS_ANY_BOARD };
    return cli_show_pictures(
        args,
        &(struct cli_pictures){ &board, cli_has(args, &options[OPTION_FLIP]), &reading, describe });
}

static enum cli_exit run(const struct cli_args *args)
{
    const char *path = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    const int usual = path && text_ends(text_of(path), ".svg")                        ? SHOW_SVG
                      : !json && terminal_gets_output(args) && terminal_has_unicode() ? SHOW_UNICODE
                                                                                      : SHOW_PLAIN;
    const int format = cli_choice(args, &options[OPTION_FORMAT], usual);
    if (format == SHOW_SVG)
        return show_pictures(args);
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
