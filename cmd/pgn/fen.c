#include "base/bounds.h"
#include "base/range.h"
#include "cli/board.h"
#include "cli/games.h"
#include "cli/given.h"
#include "cli/pipeline.h"
#include "cli/report.h"
#include "pgn/verbs.h"

enum { OPTION_FINAL, OPTION_PLY, OPTION_VARIATIONS, OPTION_EPD };
static const struct cli_option options[] = {
    [OPTION_FINAL] = { .name = "final", .help = "the last position of each game" },
    [OPTION_PLY] = { .name = "ply",
                     .arg = "LIST",
                     .help = "the positions after so many plies, such as 0,10-20,60-" },
    [OPTION_VARIATIONS] = { .name = "variations", .help = "the positions in variations too" },
    [OPTION_EPD] = { .name = "epd", .help = "write EPD, with the move played as `sm`" },
    { 0 },
};

struct selection {
    struct pgn_read_options reading;
    bool final;
    bool variations;
    bool epd;
    bool plies[LIMIT_LINE_PLIES + 1];
};

/* A position in a game. */
struct place {
    struct game_position pos;
    int ply;
    int depth; /* of variations */
};

static void add_record(const struct cli_record *record, const struct cli_board *board,
                       const struct place *place, game_move played)
{
    static const char *const replaced[] = { "game",   "ply",     "played", "variation", "tags",
                                            "result", "comment", "moves",  "summary",   NULL };
    struct buffer *out = record->out;
    cli_begin_board(out, board, replaced);
    json_put_int(out, "game", (int64_t)record->number);
    json_put_int(out, "ply", place->ply);
    if (played != GAME_NO_MOVE)
        cli_put_move(out, "played", board, played);
    if (place->depth > 0)
        json_put_int(out, "variation", place->depth);
    buffer_add_char(out, '}');
}

static void add_place(const struct cli_record *record, const struct selection *selection,
                      const struct pgn_game *game, const struct place *place, game_move played)
{
    if (!selection->plies[place->ply] && !(selection->final && played == GAME_NO_MOVE))
        return;
    const struct cli_board board = { game->rules, place->pos, game->extra, text_of("") };
    if (record->json) {
        add_record(record, &board, place, played);
    } else if (selection->epd) {
        cli_add_epd(record->out, &board, NULL);
        if (played != GAME_NO_MOVE) {
            buffer_add(record->out, " sm ");
            game_add_move(record->out, game->rules, &place->pos, played, GAME_NOTATION_SHORT);
            buffer_add_char(record->out, ';');
        }
    } else {
        game->rules->format(&place->pos, record->out);
    }
    buffer_add_char(record->out, '\n');
}

/* A variation's first position has been written already, as part of the line that it leaves. */
static void walk_line(const struct cli_record *record, const struct selection *selection,
                      const struct pgn_game *game, pgn_index head, struct place place)
{
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next) {
        if (head == PGN_MAIN_LINE || node != game->nodes[head].next)
            add_place(record, selection, game, &place, game->nodes[node].move);
        for (pgn_index i = game->nodes[node].first_note; i && selection->variations;
             i = game->notes[i].next)
            if (game->notes[i].kind == PGN_VARIATION)
                walk_line(record, selection, game, game->notes[i].variation,
                          (struct place){ place.pos, place.ply, place.depth + 1 });
        game->rules->play(&place.pos, game->nodes[node].move);
        place.ply++;
    }
    add_place(record, selection, game, &place, GAME_NO_MOVE);
}

static void list_positions(struct cli_record *record, void *context)
{
    const struct selection *selection = context;
    const struct pgn_game *game = cli_read_game(record, selection->reading);
    if (game)
        walk_line(record, selection, game, PGN_MAIN_LINE, (struct place){ .pos = game->start });
}

static bool choose_plies(struct selection *selection, struct text list)
{
    do {
        struct range range;
        if (!range_parse(text_trim(text_take_until(&list, ',')), &range))
            return false;
        for (int ply = 0; ply <= LIMIT_LINE_PLIES; ply++)
            selection->plies[ply] |= range_holds(range, ply);
    } while (list.size > 0);
    return true;
}

static enum cli_exit run(const struct cli_args *args)
{
    if (!cli_check_apart(args, "epd", "json"))
        return EXIT_TROUBLE;
    struct selection selection = {
        .reading = cli_read_options(args),
        .final = cli_has(args, &options[OPTION_FINAL]),
        .variations = cli_has(args, &options[OPTION_VARIATIONS]),
        .epd = cli_has(args, &options[OPTION_EPD]),
    };
    selection.reading.skip_comments = true;
    const char *plies = cli_string(args, &options[OPTION_PLY]);
    if ((plies || !selection.final) && !choose_plies(&selection, text_of(plies ? plies : "0-")))
        return cli_usage(args, "--ply takes numbers and ranges such as 0,10-20,60-, not '%s'",
                         plies);
    const struct cli_job job = { .context = &selection,
                                 .usual_format = FORMAT_PGN,
                                 .handle = list_positions };
    return cli_run(args, &job);
}

const struct cli_verb pgn_fen_verb = {
    .name = "fen",
    .operands = "[INPUT...]",
    .summary = "write the positions of each game",
    .about = "Every position of the main line, the first included, unless told which.\n",
    .examples = "pgn fen --final games.pgn\n"
                "pgn fen --ply 20 --epd games.pgn\n"
                "pgn fen --json game.pgn | analyze --lines 3\n",
    .options = { options, cli_any_game_options, CLI_GAME_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = run,
};
