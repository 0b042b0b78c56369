#include "screen/view.h"

#include "io/output.h"
#include "pgn/commands.h"
#include "pgn/setup.h"
#include "pgn/write.h"
#include "screen/keeping.h"

void view_go(struct view *view, int item)
{
    view->item = item;
    view->previewed = 0;
    outline_moves(&view->outline, &view->game, item, view->moves);
    view->ending = game_ending_after(view->game.rules, &view->game.start, view->moves,
                                     view->outline.items[item].plies, &view->pos);
}

static enum status put_back(struct view *view, struct error *err)
{
    if (view->changed && shelf_put(&view->shelf, view->index, &view->game, err) != STATUS_OK)
        return err->code;
    view->changed = false;
    return STATUS_OK;
}

enum status view_open(struct view *view, size_t index, struct error *err)
{
    struct pgn_game game = { 0 };
    struct outline outline = { 0 };
    enum status status = put_back(view, err);
    if (status == STATUS_OK && shelf_read(&view->shelf, index, &game, err) != STATUS_OK)
        status = error_prepend(err, "game %zu: ", index + 1);
    if (status == STATUS_OK)
        status = outline_make(&outline, &game, err);
    pgn_game_release(status == STATUS_OK ? &view->game : &game);
    outline_release(status == STATUS_OK ? &view->outline : &outline);
    if (status != STATUS_OK)
        return status;
    view->game = game;
    view->outline = outline;
    view->index = index;
    view_go(view, 0);
    return STATUS_OK;
}

void view_follow(struct desk *desk, game_move move)
{
    struct view *view = view_of(desk);
    const struct outline_item *here = &view->outline.items[view->item];
    const size_t nodes = view->game.node_count;
    struct error err;
    if (here->plies >= LIMIT_LINE_PLIES || here->nesting >= LIMIT_VARIATION_DEPTH - 1) {
        desk_complain(desk, "A line may be %d plies long, and variations %d deep.",
                      LIMIT_LINE_PLIES, LIMIT_VARIATION_DEPTH);
        return;
    }
    const pgn_index node = outline_follow(&view->outline, &view->game, view->item, move);
    view->changed |= view->game.node_count > nodes;
    view->unsaved |= view->changed;
    if (outline_make(&view->outline, &view->game, &err) != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
    view_go(view, outline_find(&view->outline, node));
}

/* PGN has no place for the keys of JSON records, or for the operations of EPD. */
static bool holds_other_records(const struct view *view, const char *path)
{
    struct shelf old = { .reading = view->shelf.reading };
    struct error ignored;
    const bool other = output_is_regular_file(path) &&
                       shelf_add_file(&old, path, &ignored) == STATUS_OK && !shelf_is_all_pgn(&old);
    shelf_release(&old);
    return other;
}

static bool is_output(const struct view *view, const char *path)
{
    return view->activity.output && output_is_same_file(path, view->activity.output);
}

static enum status write_games(struct desk *desk, const char *path, struct error *err)
{
    struct view *view = view_of(desk);
    struct buffer text = { 0 };
    enum status status = put_back(view, err);
    if (status == STATUS_OK && holds_other_records(view, path))
        status = error_set(err, STATUS_INVALID,
                           "games are saved as PGN, and %s holds other records; name another file",
                           path);
    if (status == STATUS_OK)
        status = shelf_write(&view->shelf, &text, err);
    if (status == STATUS_OK)
        status = output_write_file(path, buffer_text(&text), err);
    if (status == STATUS_OK && (!view->activity.output || is_output(view, path))) {
        view->known = view->warned = path_stamp(path);
        view->unsaved = false;
        shelf_mark_saved(&view->shelf);
    }
    buffer_release(&text);
    return status;
}

/* The viewer may stay open for hours, while an editor or a download writes to the same file. */
static enum status save(struct desk *desk, const char *path, struct error *err)
{
    struct view *view = view_of(desk);
    if (!is_output(view, path) || !path_has_changed(path, view->warned))
        return write_games(desk, path, err);
    view->warned = path_stamp(path);
    return error_set(err, STATUS_INVALID,
                     "%s has changed meanwhile; save again to replace it, or name another file",
                     path);
}

static enum status save_on_leaving(struct desk *desk, const char *path, struct error *err)
{
    struct view *view = view_of(desk);
    if (put_back(view, err) != STATUS_OK)
        return err->code;
    return path_has_changed(path, view->known)
               ? error_set(err, STATUS_IO, "%s has changed meanwhile, and is left as it is", path)
               : write_games(desk, path, err);
}

static void describe(struct desk *desk, struct scene *scene)
{
    const struct view *view = view_of(desk);
    scene_set(scene, desk->look, &view->game.start, view->moves,
              view->outline.items[view->item].plies);
    for (int i = 0; i < view->previewed; i++)
        scene_play(scene, desk->look, view->preview.moves[i]);
    const struct game_ending ending = desk->rules->ending(&scene->pos, 1);
    scene->movable = view->previewed == 0 && game_may_go_on(ending);
}

static void add_name(struct buffer *out, const struct pgn_game *game, int side)
{
    const char *tag = game_side_name(game->rules, side);
    const struct text name = pgn_tag(game, tag);
    buffer_add_text(out, name.size > 0 && !text_is(name, "?") ? name : text_of(tag));
}

static void add_title(struct desk *desk, struct buffer *out)
{
    const struct view *view = view_of(desk);
    if (view->shelf.count > 1)
        buffer_printf(out, "Game %zu of %zu: ", view->index + 1, view->shelf.count);
    add_name(out, &view->game, 0);
    buffer_add(out, " - ");
    add_name(out, &view->game, 1);
    if (pgn_known_result(&view->game) != PGN_UNFINISHED)
        buffer_printf(out, " %s", pgn_result_name(pgn_known_result(&view->game)));
}

static void add_alternatives(struct buffer *out, const struct view *view)
{
    const int next = view->outline.items[view->item].next;
    for (int at = next; at && (at = outline_move_from(&view->outline, view->item, at)) != 0;) {
        buffer_add(out, outline_move_from(&view->outline, view->item, next) == at
                            ? " Variations next: "
                            : ", ");
        buffer_add(out, view->outline.items[at].move);
    }
    buffer_add(out, next && outline_move_from(&view->outline, view->item, next) ? "." : "");
}

static void add_status(struct desk *desk, struct buffer *out)
{
    const struct view *view = view_of(desk);
    const struct scene scene = desk_scene(desk);
    const struct game_position pos = view->pos;
    const struct game_ending ending = view->ending;
    if (view->previewed > 0) {
        buffer_add(out, "Preview: ");
        game_add_line(out, desk->rules, &pos, view->preview.moves, view->previewed,
                      GAME_NOTATION_SHORT, true);
        buffer_add(out, ". Step with forward and back; keep adds it, out leaves it.");
        return;
    }
    if (view->item > 0) {
        view_add_move(out, view, view->item, true);
        buffer_add(out, view->outline.items[view->item].nesting > 0 ? " (in a variation)  " : "  ");
    }
    game_add_ending(out, desk->rules, desk->rules->ply(&pos), ending);
    if (ending.outcome == GAME_PLAYING)
        desk_add_duty(out, desk, &pos);
    buffer_add_char(out, '.');
    add_alternatives(out, view);
    const struct opening *opening = desk->plain ? NULL : desk_opening(desk, &scene);
    if (opening)
        buffer_printf(out, "\n%.*s %.*s", (int)opening->eco.size, opening->eco.data,
                      (int)opening->name.size, opening->name.data);
}

static void add_comment(struct buffer *out, struct text comment)
{
    struct pgn_command command;
    for (struct text rest = comment; pgn_next_command(&rest, &command); comment = rest)
        buffer_add_text(out, text_between(comment.data, command.whole.data));
    buffer_add_text(out, comment);
}

/* Where and when the game was played, as far as its tags know. */
static void add_occasion(struct buffer *out, const struct pgn_game *game)
{
    static const char *const tags[] = { "Event", "Site", "Date" };
    const size_t start = out->size;
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        struct text value = pgn_tag(game, tags[i]);
        while (text_drop(&value, ".??"))
            continue;
        if (value.size > 0 && value.data[0] != '?') {
            buffer_add(out, out->size > start ? ", " : "");
            buffer_add_text(out, value);
        }
    }
}

static void add_notes(struct desk *desk, struct buffer *out)
{
    const struct view *view = view_of(desk);
    struct pgn_remarks remarks = { 0 };
    if (view->previewed > 0)
        return;
    pgn_remarks_of(&remarks, &view->game, view->outline.items[view->item].node);
    if (view->item == 0)
        add_occasion(out, &view->game);
    if (out->size > 0 && (remarks.eval.kind != SCORE_NONE || remarks.text.size > 0))
        buffer_add_char(out, '\n');
    if (remarks.eval.kind != SCORE_NONE) {
        buffer_add_char(out, '[');
        score_add_signed(out, remarks.eval);
        buffer_add(out, remarks.text.size > 0 ? "] " : "]");
    }
    add_comment(out, buffer_text(&remarks.text));
    buffer_release(&remarks.text);
}

static bool is_unsaved(struct desk *desk)
{
    return view_of(desk)->unsaved && !desk->activity->output;
}

static enum status close_view(struct desk *desk, struct error *err)
{
    struct view *view = view_of(desk);
    const enum status status = view->activity.output && view->unsaved
                                   ? save_on_leaving(desk, view->activity.output, err)
                                   : STATUS_OK;
    struct error ignored;
    if (is_unsaved(desk) && !desk->warned_of_loss && put_back(view, &ignored) == STATUS_OK)
        keeping_rescue(desk, &view->shelf, "your analysis");
    /* The changes must not be lost with their file. */
    if (status != STATUS_OK && shelf_write(&view->shelf, &desk->farewell, &ignored) != STATUS_OK)
        pgn_write(&desk->farewell, &view->game, &(struct pgn_style){ .width = PGN_EXPORT_WIDTH });
    shelf_release(&view->shelf);
    pgn_game_release(&view->game);
    outline_release(&view->outline);
    free(view);
    return status;
}

enum status view_begin(struct desk *desk, struct shelf *shelf, size_t index, const char *output,
                       struct error *err)
{
    static const struct activity_calls calls = {
        .commands = view_commands,
        .usage = "Step through the game, or make a move of your own: type it or, on the screen, "
                 "click or drag "
                 "a piece, or press Tab and steer.",
        .describe = describe,
        .add_title = add_title,
        .add_status = add_status,
        .add_notes = add_notes,
        .draw_panel = view_draw_panel,
        .move = view_follow,
        .paste = view_paste,
        .save = save,
        .is_unsaved = is_unsaved,
        .close = close_view,
    };
    struct view *view = calloc(1, sizeof *view);
    if (!view)
        return error_no_memory(err);
    view->shelf = *shelf;
    *shelf = activity_shelf(desk);
    desk_push(desk, &view->activity, &calls);
    view->activity.output = output;
    if (output)
        view->known = view->warned = path_stamp(output);
    if (view_open(view, index, err) == STATUS_OK)
        return STATUS_OK;
    /* A first game that cannot be read should not hide the others. */
    struct error later;
    while (++index < view->shelf.count) {
        if (view_open(view, index, &later) == STATUS_OK) {
            desk_complain(desk, "%s.", err->text);
            return STATUS_OK;
        }
    }
    desk_pop(desk);
    return err->code;
}
