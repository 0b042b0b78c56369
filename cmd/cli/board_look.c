/* The verbs that leave a position as it is: check, moves and show. */
#include "cli/board_verbs.h"
#include "cli/games.h"
#include "cli/given.h"
#include "cli/legal.h"
#include "cli/report.h"
#include "cli/terminal.h"

static void check_position(struct cli_record *record, void *context)
{
    (void)context;
    struct cli_board board;
    if (cli_read_board(record, cli_rules(record->args), &board))
        cli_add_board(record->out, &board, record->json);
}

enum cli_exit cli_run_check(const struct cli_args *args)
{
    return cli_run_on_boards(args, check_position, NULL);
}

enum { OPTION_SAN, OPTION_FROM };
const struct cli_option cli_moves_options[] = {
    [OPTION_SAN] = { .name = "san",
                     .help = "write the moves as game scores do, which in chess is SAN" },
    [OPTION_FROM] = { .name = "from",
                      .arg = "SQUARE",
                      .help = "only the moves of the piece on SQUARE" },
    { 0 },
};

struct listing {
    const struct diagram_square *origin; /* may be null */
    enum game_notation notation;
    enum pgn_pieces pieces;
};

static int list_moves(const struct cli_game *game, const struct cli_board *board,
                      const struct diagram_square *origin, struct legal_move *listed)
{
    const int count = legal_list(board->rules, &board->pos, game->order, listed);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!origin ||
            diagram_same_square(game->look()->arrow(&board->pos, listed[i].move).from, *origin))
            listed[kept++] = listed[i];
    return kept;
}

static void add_moves_record(struct buffer *out, const struct cli_game *game,
                             const struct cli_board *board, const struct legal_move *listed,
                             int count)
{
    static const char *const replaced[] = { "status", "legal", NULL };
    cli_begin_board(out, board, replaced);
    struct game_ending ending = board->rules->ending(&board->pos, 1);
    /* As in `fen info`, a draw that has to be claimed is no status of chess. */
    if (board->rules == chess_rules())
        ending = game_ending_unclaimed(ending);
    json_put_string(out, "status", ending.status);
    buffer_add(out, ",\"legal\":[");
    for (int i = 0; i < count; i++) {
        json_add_comma(out);
        buffer_printf(out, "{\"uci\":\"%s\",\"san\":\"", listed[i].name);
        game_add_move(out, board->rules, &board->pos, listed[i].move, GAME_NOTATION_SHORT);
        buffer_add_char(out, '"');
        game->put_move(out, &board->pos, listed[i].move);
        buffer_add_char(out, '}');
    }
    buffer_add(out, "]}\n");
}

static void list_position(struct cli_record *record, void *context)
{
    const struct cli_game *game = record->args->program->game;
    const struct listing *listing = context;
    struct cli_board board;
    if (!cli_read_board(record, game->rules(), &board))
        return;
    struct legal_move listed[GAME_MAX_MOVES];
    const int count = list_moves(game, &board, listing->origin, listed);
    if (record->json) {
        add_moves_record(record->out, game, &board, listed, count);
        return;
    }
    cli_start_paragraph(record);
    for (int i = 0; i < count; i++) {
        struct game_position scratch = board.pos;
        char name[GAME_MOVE_SIZE];
        const char *end =
            board.rules->write_and_play(&scratch, listed[i].move, listing->notation, name);
        pgn_add_in_language(record->out, text_between(name, end), listing->pieces);
        buffer_add_char(record->out, '\n');
    }
}

enum cli_exit cli_run_moves(const struct cli_args *args)
{
    const struct cli_game *game = args->program->game;
    const char *from = cli_string(args, &cli_moves_options[OPTION_FROM]);
    const struct diagram_board board = game->look()->board();
    struct diagram_square origin;
    if (from && !diagram_find_square(&board, text_of(from), &origin))
        return cli_usage(args, "--from takes a square such as %s, not '%s'", game->square_example,
                         from);
    struct listing listing = {
        .origin = from ? &origin : NULL,
        .notation = cli_has(args, &cli_moves_options[OPTION_SAN]) ? GAME_NOTATION_SHORT
                                                                  : GAME_NOTATION_MACHINE,
        .pieces = cli_read_options(args).pieces,
    };
    return cli_run_on_boards(args, list_position, &listing);
}

enum { SHOW_PLAIN, SHOW_UNICODE };
static const char *const formats[] = { "plain", "unicode", NULL };

enum { OPTION_FORMAT, OPTION_FLIP };
const struct cli_option cli_show_options[] = {
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .choices = formats,
                        .help = "draw in ASCII, or with the symbols that a terminal gets" },
    [OPTION_FLIP] = { .name = "flip", .help = "put Black at the bottom" },
    { 0 },
};

enum { SHOW_SVG = SHOW_UNICODE + 1 };
static const char *const diagram_formats[] = { "plain", "unicode", "svg", NULL };

const struct cli_option cli_diagram_options[] = {
    [OPTION_FORMAT] = { .name = "format",
                        .arg = "NAME",
                        .choices = diagram_formats,
                        .help =
                            "draw in ASCII, with the symbols that a terminal gets, or a picture" },
    [OPTION_FLIP] = { .name = "flip", .help = "put Black at the bottom" },
    { 0 },
};

static struct render_style style_of(const struct cli_args *args, const struct cli_option *options)
{
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    const int usual =
        !json && terminal_gets_output(args) && terminal_has_unicode() ? SHOW_UNICODE : SHOW_PLAIN;
    return (struct render_style){
        .unicode = cli_choice(args, &options[OPTION_FORMAT], usual) == SHOW_UNICODE,
        .color = !json && terminal_wants_color(args),
        .flipped = cli_has(args, &options[OPTION_FLIP]),
    };
}

struct render_style cli_show_style(const struct cli_args *args)
{
    return style_of(args, cli_show_options);
}

static void show_position(struct cli_record *record, void *context)
{
    static const char *const replaced[] = { "diagram", NULL };
    const struct cli_args *args = record->args;
    const struct cli_game *game = args->program->game;
    const struct render_style *style = context;
    struct cli_board board;
    if (!cli_read_any_board(record, &board))
        return;
    if (!cli_has(args, &cli_output_options[OPTION_JSON])) {
        record->styled = true;
        cli_start_paragraph(record);
        game->draw(record->out, &board.pos, *style, args);
        game->add_caption(record->out, &board.pos, args);
        return;
    }
    struct buffer *diagram = &record->scratch->more;
    diagram->size = 0;
    game->draw(diagram, &board.pos, *style, args);
    cli_begin_board(record->out, &board, replaced);
    json_put_string(record->out, "diagram", buffer_string(diagram));
    buffer_add(record->out, "}\n");
}

static enum cli_exit show_pictures(const struct cli_args *args, bool flipped)
{
    const struct cli_game *game = args->program->game;
    struct diagram_board board = game->look()->board();
    board.plain &= !cli_is_checkered(args, true);
    return cli_show_pictures(args, game->look(), &board, flipped);
}

enum cli_exit cli_run_show(const struct cli_args *args)
{
    struct render_style style = style_of(args, cli_diagram_options);
    const char *path = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    const int usual = path && text_ends(text_of(path), ".svg") ? SHOW_SVG : SHOW_PLAIN;
    if (cli_choice(args, &cli_diagram_options[OPTION_FORMAT], usual) == SHOW_SVG)
        return show_pictures(args, style.flipped);
    static const struct cli_option *const for_pictures[] = { CLI_PICTURE_OPTIONS, NULL };
    const struct cli_option *needy = cli_first_given(args, for_pictures);
    if (needy)
        return cli_usage(args, "--%s needs --format svg", needy->name);
    return cli_run_on_boards(args, show_position, &style);
}
