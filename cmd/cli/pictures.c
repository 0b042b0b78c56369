#include "cli/pictures.h"

#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "render/look_diagram.h"
#include "render/svg.h"

enum { USUAL_COLUMNS = 3 };

const struct cli_option cli_picture_options[] = {
    [OPTION_ARROW] = { .name = "arrow",
                       .arg = "LIST",
                       .help = "draw arrows, as in e2e4,Rd1h5; G, R, Y or B gives the colour" },
    [OPTION_HIGHLIGHT] = { .name = "highlight",
                           .arg = "LIST",
                           .help = "mark squares, as in d4,Rf7" },
    [OPTION_NO_COORDINATES] = { .name = "no-coordinates", .help = "draw the bare board" },
    [OPTION_SIZE] = { .name = "size",
                      .arg = "PIXELS",
                      .min = 16,
                      .max = 16384,
                      .help = "make each diagram this wide (default: 50 for each square)" },
    [OPTION_COLUMNS] = { .name = "columns",
                         .arg = "N",
                         .min = 1,
                         .max = 1000,
                         .help = "put N diagrams in a row (default: 3)" },
    { 0 },
};

struct showing {
    const struct game_look *look;
    struct svg_style style;
    struct svg_sheet sheet;
    struct diagram marked; /* the marks of the command line */
    struct spill drawings; /* they wait here, as a picture starts with its size */
    bool json;
};

/* An analysed position shows its best move, with an arrow for each hop. */
static void mark_best_move(struct diagram *diagram, const struct game_look *look,
                           const struct cli_board *board, struct buffer *scratch)
{
    const struct json best = json_get(board->object, "best");
    struct error ignored;
    game_move move;
    if (json_type(best) != JSON_STRING ||
        board->rules->parse_move(&board->pos, json_string(best, scratch), &move, &ignored) !=
            STATUS_OK ||
        !game_is_legal(board->rules, &board->pos, move))
        return;
    const struct diagram_mark arrow = look->arrow(&board->pos, move);
    struct diagram_square stops[LOOK_MOST_STOPS] = { arrow.to };
    const int count = look->stops ? look->stops(move, stops) : 1;
    for (int i = 0; i < count; i++)
        diagram_add_mark(diagram, (struct diagram_mark){ i > 0 ? stops[i - 1] : arrow.from,
                                                         stops[i], PAINT_BLUE });
}

/* Sets the diagram, and appends to `title` what it shows. False if the record is refused. */
static bool describe(struct cli_record *record, const struct showing *showing,
                     struct diagram *diagram, struct buffer *title)
{
    static const char *const replaced[] = { "diagram", NULL };
    const struct game_look *look = showing->look;
    const struct game_rules *rules = look->rules();
    struct cli_board board = { .rules = rules, .operations = text_of("") };
    const struct pgn_game *game =
        record->is_game ? cli_read_game(record, cli_read_options(record->args)) : NULL;
    if (game) {
        pgn_final_position(game, &board.pos);
        diagram_set_game(diagram, showing->sheet.board, look, game);
    } else if (!record->is_game && cli_read_any_board(record, &board)) {
        diagram_set(diagram, showing->sheet.board, look, &board.pos);
    } else {
        return false;
    }
    const bool valid = look_judge(look, &board.pos, &(struct error){ 0 }) == STATUS_OK;
    const struct game_ending ending =
        valid ? rules->ending(&board.pos, 1) : (struct game_ending){ 0 };
    if (valid)
        mark_best_move(diagram, look, &board, &record->scratch->text);
    game_add_ending(title, rules, rules->ply(&board.pos), game_ending_unclaimed(ending));
    buffer_add_char(title, '\n');
    rules->format(&board.pos, title);
    if (showing->json)
        cli_begin_board(record->out, &board, replaced);
    return true;
}

static void draw(struct cli_record *record, void *context)
{
    const struct showing *showing = context;
    struct buffer *title = &record->scratch->more;
    struct diagram diagram;
    title->size = 0;
    if (!describe(record, showing, &diagram, title))
        return;
    for (int i = 0; i < showing->marked.mark_count; i++)
        diagram_add_mark(&diagram, showing->marked.marks[i]);
    if (!showing->json) {
        svg_draw(record->out, &diagram, &showing->style, buffer_text(title));
        return;
    }
    struct buffer *picture = &record->scratch->text;
    picture->size = 0;
    svg_add_picture(picture, &diagram, &showing->style, buffer_text(title));
    json_put_string(record->out, "diagram", buffer_string(picture));
    buffer_add(record->out, "}\n");
    record->out->failed |= picture->failed;
}

static enum status keep(struct sink *sink, const struct cli_result *result, void *context,
                        struct error *err)
{
    (void)sink;
    struct showing *showing = context;
    showing->sheet.count++;
    return spill_add(&showing->drawings, result->out, err);
}

static enum status write_sheet(struct sink *sink, const struct cli_totals *totals, void *context,
                               struct error *err)
{
    (void)totals;
    const struct showing *showing = context;
    if (showing->sheet.count == 0)
        return STATUS_OK;
    struct buffer out = { 0 };
    struct buffer drawn = { 0 };
    enum status status = STATUS_OK;
    svg_begin(&out, &showing->sheet);
    for (uint64_t i = 0, place = 0; status == STATUS_OK && i < showing->sheet.count; i++) {
        status = spill_read(&showing->drawings, &place, &drawn, err);
        if (status != STATUS_OK)
            break;
        svg_add_placed(&out, &showing->sheet, i, buffer_text(&drawn));
        if (i + 1 == showing->sheet.count)
            svg_end(&out);
        status = sink_write_and_release(sink, &out, err);
    }
    buffer_release(&out);
    buffer_release(&drawn);
    return status;
}

static enum status read_marks(struct diagram *marked, const struct cli_args *args,
                              struct error *err)
{
    for (int i = 0; i < args->given_count; i++) {
        const struct cli_given *given = &args->given[i];
        const bool arrows = given->option == &cli_picture_options[OPTION_ARROW];
        if ((arrows || given->option == &cli_picture_options[OPTION_HIGHLIGHT]) &&
            diagram_add_marks(marked, text_of(given->value), arrows, err) != STATUS_OK)
            return error_prepend(err, "--%s: ", given->option->name);
    }
    return STATUS_OK;
}

enum cli_exit cli_show_pictures(const struct cli_args *args, const struct game_look *look,
                                const struct diagram_board *board, bool flipped)
{
    const struct cli_option *options = cli_picture_options;
    struct showing showing = {
        .look = look,
        .style = { .mode = cli_theme_mode(args),
                   .flipped = flipped,
                   .coordinates = !cli_has(args, &options[OPTION_NO_COORDINATES]),
                   .width = (int)cli_number(args, &options[OPTION_SIZE], 0) },
        .sheet = { board, &showing.style, 0,
                   (uint64_t)cli_number(args, &options[OPTION_COLUMNS], USUAL_COLUMNS) },
        .marked = { .board = board },
        .json = cli_has(args, &cli_output_options[OPTION_JSON]),
    };
    struct error err;
    if (read_marks(&showing.marked, args, &err) != STATUS_OK)
        return cli_usage(args, "%s", err.text);
    if (!cli_load_theme(&showing.style.theme, args))
        return EXIT_TROUBLE;
    const struct cli_job job = { .context = &showing,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = draw,
                                 .collect = showing.json ? NULL : keep,
                                 .finish = write_sheet };
    const enum cli_exit status = cli_run(args, &job);
    spill_release(&showing.drawings);
    return status;
}
