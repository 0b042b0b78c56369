#include "screen/activities.h"

#include <unistd.h>

#include "base/hash.h"
#include "pgn/setup.h"
#include "screen/hearing.h"
#include "screen/keeping.h"
#include "screen/shared_commands.h"

const char *const seat_names[] = { "white", "black", "random", "both", NULL };

void seat_take(struct contest_terms *terms, enum seat seat, uint64_t chance)
{
    terms->engine_side = seat == SEAT_BOTH     ? CONTEST_NOBODY
                         : seat == SEAT_RANDOM ? (int)(hash_scramble(chance) % 2)
                                               : (seat == SEAT_BLACK) == terms->rules->black_first;
}

bool seat_take_named(struct desk *desk, struct contest_terms *terms, struct text operand,
                     uint64_t chance)
{
    if (operand.size == 0)
        return true;
    const int seat = command_choose(desk, seat_names, operand);
    if (seat >= 0)
        seat_take(terms, (enum seat)seat, chance);
    return seat >= 0;
}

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
    if (seat_take_named(desk, &plan.terms, operand, plan.seed) && is_playable(desk, &scene) &&
        play_begin(desk, &plan, &err) != STATUS_OK)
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
