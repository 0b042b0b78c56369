#include "screen/train.h"

#include "endgame/chess_ending.h"
#include "screen/move_list.h"

struct drill train_drill(const struct desk *desk)
{
    const struct train_plan *plan = &train_of(desk)->plan;
    const struct training_puzzle *puzzle = training_puzzle(train_training(desk));
    const int strength = train_training(desk)->courses->strength;
    return (struct drill){ plan->tables,    &puzzle->pos, train_attempt(desk),
                           puzzle->defends, strength,     plan->seed };
}

void train_keep(struct desk *desk)
{
    struct train *train = train_of(desk);
    const struct attempt *attempt = train_attempt(desk);
    struct error err;
    train->shown = attempt->state == ATTEMPT_GIVEN_UP ? attempt->own_count : attempt->count;
    train->calls.hear = NULL;
    training_book(train_training(desk));
    train->unsaved = logbook_save(train->plan.logbook, &err) != STATUS_OK;
    if (train->unsaved)
        desk_complain(desk, "The progress is not saved: %s.", err.text);
}

static void describe(struct desk *desk, struct scene *scene)
{
    const struct drill drill = train_drill(desk);
    const int shown = train_of(desk)->shown;
    scene_set(scene, desk->look, drill.start, drill.attempt->moves, shown);
    scene->movable = drill.attempt->state == ATTEMPT_OPEN && shown == drill.attempt->count;
}

static const char *pupil_of(const struct desk *desk)
{
    return game_side_name(desk->rules, desk->rules->ply(train_drill(desk).start));
}

static void add_title(struct desk *desk, struct buffer *out)
{
    const struct course *course = train_training(desk)->courses;
    const struct training_puzzle *puzzle = training_puzzle(train_training(desk));
    buffer_printf(out, "%s, puzzle %d of %d: %s to move and ", logbook_name(puzzle->ending).text,
                  course->place + 1, course->count, pupil_of(desk));
    if (puzzle->defends)
        buffer_add(out, "hold the draw");
    else
        buffer_printf(out, "mate in %d", puzzle->difficulty);
}

static void tell_position(struct desk *desk)
{
    const struct scene scene = desk_scene(desk);
    struct buffer text = { 0 };
    buffer_add(&text, "Position: ");
    desk->rules->format(&scene.pos, &text);
    desk_tell(desk, &text);
}

static void turn_to_pupil(struct desk *desk)
{
    desk->view.flipped = game_is_blacks_ply(desk->rules, desk->rules->ply(train_drill(desk).start));
}

void train_present(struct desk *desk)
{
    struct buffer text = { 0 };
    turn_to_pupil(desk);
    if (!desk->plain)
        return;
    add_title(desk, &text);
    buffer_add_char(&text, '.');
    desk_tell(desk, &text);
    tell_position(desk);
}

static void add_task(struct desk *desk, struct buffer *out)
{
    const struct drill drill = train_drill(desk);
    struct game_position pos;
    endgame_entry entry;
    struct error ignored;
    drill_position(&drill, &pos);
    buffer_printf(out, "%s to move", pupil_of(desk));
    if (endgame_look_up(drill.tables, &pos, &entry, &ignored) != STATUS_OK)
        buffer_add_char(out, '.');
    else if (entry != ENDGAME_DRAW)
        buffer_printf(out, ": %s in %d.", endgame_entry_wins(entry) ? "mate" : "you are mated",
                      endgame_entry_moves(entry));
    else if (drill.defends && drill.attempt->count / 2 < DRILL_HOLDING_MOVES)
        buffer_printf(out, ": hold the draw for %d more.",
                      DRILL_HOLDING_MOVES - drill.attempt->count / 2);
    else
        buffer_add(out, ": it is a draw now.");
}

static void add_result(struct desk *desk, struct buffer *out)
{
    const struct drill drill = train_drill(desk);
    const struct attempt *attempt = drill.attempt;
    struct game_position pos;
    const struct game_ending ending = drill_position(&drill, &pos);
    if (ending.outcome == GAME_PLAYING)
        buffer_add(out, "The draw is held");
    else
        game_add_ending(out, desk->rules, desk->rules->ply(&pos), ending);
    if (attempt->state == ATTEMPT_FAILED)
        buffer_add(out, ". Try undo or reset, or go on with next.");
    else if (attempt_is_clean(attempt))
        buffer_add(out, ". Mastered! Go on with next.");
    else if (attempt->assisted || attempt->faulted)
        buffer_printf(out, ". Solved %s, so this puzzle will return. Go on with next.",
                      attempt->assisted ? "with help" : "after a wrong move");
    else
        buffer_add(out, ". Solved in practice. Go on with next.");
}

static void add_status(struct desk *desk, struct buffer *out)
{
    const struct attempt *attempt = train_attempt(desk);
    const int shown = train_of(desk)->shown;
    if (train_of(desk)->calls.hear)
        buffer_add(out, "Answer yes or no.");
    else if (attempt->state == ATTEMPT_GIVEN_UP)
        buffer_add(out, "Step through the solution with forward and back, or go on with next.");
    else if (shown < attempt->count)
        buffer_add(out, "You are looking back; end returns to the game.");
    else if (attempt->state == ATTEMPT_OPEN)
        add_task(desk, out);
    else
        add_result(desk, out);
}

static void add_standing(struct desk *desk, struct buffer *out)
{
    const struct attempt *attempt = train_attempt(desk);
    if (attempt->practising)
        buffer_printf(out, "Practice, strength %d", train_drill(desk).strength);
    else
        buffer_add(out, attempt->state == ATTEMPT_GIVEN_UP ? "Given up"
                        : attempt->assisted                ? "Assisted"
                        : attempt->faulted                 ? "After a wrong move"
                        : attempt->practised               ? "After practice"
                                                           : "Unassisted");
}

static void draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect)
{
    const struct drill drill = train_drill(desk);
    const int ending = training_puzzle(train_training(desk))->ending;
    const struct training_tally tally = training_tally(train_training(desk), ending, drill.defends);
    struct buffer text = { 0 };
    add_standing(desk, &text);
    canvas_put(canvas, rect.x + 1, rect.y, rect.width - 1, buffer_text(&text),
               attire_pen(&desk->attire, PAINT_TEXT, PAINT_PANEL));
    buffer_clear(&text);
    buffer_printf(&text, "%s: %d of %d mastered", logbook_name(ending).text, tally.mastered,
                  tally.puzzles);
    canvas_put(canvas, rect.x + 1, rect.y + 1, rect.width - 1, buffer_text(&text),
               attire_pen(&desk->attire, PAINT_MUTED, PAINT_PANEL));
    buffer_release(&text);
    move_list_draw(desk, canvas, (struct rect){ rect.x, rect.y + 3, rect.width, rect.height - 3 },
                   (struct move_list){ drill.start, drill.attempt->moves, drill.attempt->count,
                                       train_of(desk)->shown, true });
}

void train_add_worth(struct buffer *out, const struct desk *desk, endgame_worth worth)
{
    if (worth == ENDGAME_DRAW)
        buffer_add(out, train_drill(desk).defends ? "draws" : "only draws");
    else
        buffer_printf(out, endgame_entry_wins(worth) ? "mates in %d" : "loses to mate in %d",
                      endgame_entry_moves(worth));
}

static void add_cost(struct buffer *out, const struct desk *desk, const struct game_position *pos,
                     game_move move, const struct drill_answer *answer)
{
    const int moves = endgame_entry_moves(answer->best);
    buffer_add(out, "Not the best move: ");
    game_add_move(out, desk->rules, pos, move, GAME_NOTATION_SHORT);
    buffer_add_char(out, ' ');
    train_add_worth(out, desk, answer->worth);
    if (answer->best == ENDGAME_DRAW)
        buffer_add(out, ", and there is a draw.");
    else if (endgame_entry_wins(answer->best))
        buffer_printf(out, ", and there is a mate in %d.", moves);
    else
        buffer_printf(out, ", and it can be put off to %d.", moves);
}

static void make_move(struct desk *desk, game_move move)
{
    const struct drill drill = train_drill(desk);
    struct game_position pos;
    struct drill_answer answer;
    struct buffer text = { 0 };
    struct error err;
    drill_position(&drill, &pos);
    if (drill_try(&drill, move, &answer, &err) != STATUS_OK) {
        desk_complain(desk, "%s.", err.text);
        return;
    }
    if (answer.worth != answer.best)
        add_cost(&text, desk, &pos, move, &answer);
    if (!answer.stands)
        desk_complain(desk, "%s", buffer_string(&text));
    else if (desk->plain || drill.attempt->state == ATTEMPT_OPEN)
        desk_tell(desk, &text);
    buffer_release(&text);
    if (desk->plain && answer.reply != GAME_NO_MOVE) {
        desk->rules->play(&pos, move);
        buffer_printf(&text, "%s plays ", game_side_name(desk->rules, desk->rules->ply(&pos)));
        game_add_move(&text, desk->rules, &pos, answer.reply, GAME_NOTATION_SHORT);
        buffer_add_char(&text, '.');
        desk_tell(desk, &text);
    }
    train_keep(desk);
}

static enum status close_train(struct desk *desk, struct error *err)
{
    struct train *train = train_of(desk);
    const enum status status = train->unsaved ? logbook_save(train->plan.logbook, err) : STATUS_OK;
    free(train);
    return status;
}

/* The dialogue opens with the title, so it only lacks the moves so far and the position. */
static void resume(struct desk *desk)
{
    const struct drill drill = train_drill(desk);
    struct buffer text = { 0 };
    if (train_of(desk)->shown > 0) {
        buffer_add(&text, "So far: ");
        game_add_line(&text, desk->rules, drill.start, drill.attempt->moves, train_of(desk)->shown,
                      GAME_NOTATION_SHORT, true);
    }
    desk_tell(desk, &text);
    if (!attempt_is_clean(drill.attempt) || drill.attempt->practising) {
        add_standing(desk, &text);
        buffer_add_char(&text, '.');
    }
    desk_tell(desk, &text);
    tell_position(desk);
}

enum status train_begin(struct desk *desk, const struct train_plan *plan, struct error *err)
{
    static const struct activity_calls calls = {
        .commands = train_commands,
        .usage =
            "Make the best move: type it or, on the screen, click or drag a piece. A puzzle is "
            "mastered when it is solved with no wrong move and no help.",
        .arrows_point = true,
        .describe = describe,
        .add_title = add_title,
        .add_status = add_status,
        .draw_panel = draw_panel,
        .move = make_move,
        .close = close_train,
    };
    struct train *train = calloc(1, sizeof *train);
    if (!train)
        return error_no_memory(err);
    train->plan = *plan;
    train->calls = calls;
    desk_push(desk, &train->activity, &train->calls);
    train_keep(desk);
    turn_to_pupil(desk);
    if (desk->plain)
        resume(desk);
    return STATUS_OK;
}
