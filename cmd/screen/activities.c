#include "screen/activities.h"

#include <unistd.h>

#include "pgn/setup.h"
#include "screen/shared_commands.h"

struct shelf activity_shelf(const struct desk *desk)
{
    return (struct shelf){ .reading.rules = desk->rules };
}

enum status activity_fill_shelf(struct shelf *shelf, struct text operand, struct error *err)
{
    struct buffer path = { 0 };
    const bool is_file = access(command_path(&path, operand), F_OK) == 0;
    enum status status = is_file ? shelf_add_file(shelf, buffer_string(&path), err)
                                 : shelf_add_text(shelf, operand, err);
    if (status == STATUS_OK && shelf->count == 0)
        status = error_set(err, STATUS_INVALID,
                           is_file ? "'%.*s' holds no game" : "'%.*s' is no file, position or game",
                           TEXT_SHOWN(operand));
    buffer_release(&path);
    return status;
}

static bool is_playable(struct desk *desk, const struct scene *scene)
{
    if (!scene->valid)
        desk_complain(desk, "The position is not valid yet.");
    return scene->valid;
}

void command_play(struct desk *desk, struct text operand)
{
    const struct scene scene = desk_scene(desk);
    struct play_plan plan = play_usual_plan(desk, &scene.pos);
    struct error err;
    if (operand.size > 0 && !text_is_any_case(operand, "white") &&
        !text_is_any_case(operand, "black")) {
        desk_complain(desk, "You can play white or black.");
        return;
    }
    if (operand.size > 0)
        plan.terms.engine_side = text_is_any_case(operand, "black") == desk->rules->black_first;
    if (is_playable(desk, &scene) && play_begin(desk, &plan, &err) != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
}

static enum status shelve_scene(struct shelf *shelf, const struct scene *scene, struct error *err)
{
    struct pgn_game game = { 0 };
    enum status status = pgn_game_clear(&game, err);
    if (status == STATUS_OK) {
        pgn_use_rules(&game, shelf->reading.rules);
        pgn_start_at(&game, scene->start);
        if (scene->move_count > 0)
            pgn_add_moves(&game, PGN_MAIN_LINE, scene->moves, scene->move_count);
        status = shelf_put(shelf, 0, &game, err);
    }
    pgn_game_release(&game);
    return status;
}

void command_view(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct scene scene = desk_scene(desk);
    struct shelf shelf = activity_shelf(desk);
    struct error err;
    if (!is_playable(desk, &scene))
        return;
    if (shelve_scene(&shelf, &scene, &err) == STATUS_OK &&
        view_begin(desk, &shelf, 0, NULL, &err) == STATUS_OK) {
        desk_hear(desk, text_of("end"));
        desk_hear(desk, text_of("lines 3"));
    } else {
        desk_complain(desk, "%s.", err.text);
    }
    shelf_release(&shelf);
}

void command_edit(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct scene scene = desk_scene(desk);
    struct error err;
    if (edit_begin(desk, &scene.pos, NULL, &err) != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
}
