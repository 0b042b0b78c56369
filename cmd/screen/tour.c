/* Lessons, in each of which the user makes a move that shows one rule. */
#include "screen/activities.h"
#include "screen/counsel.h"

struct tour {
    struct activity activity;
    const struct lesson *lessons;
    int count;
    int index;
    struct game_position start;
    game_move made; /* GAME_NO_MOVE until the lesson is passed */
};

static struct tour *tour_of(const struct desk *desk)
{
    return (struct tour *)desk->activity;
}

static enum status open_lesson(struct desk *desk, int index, struct error *err)
{
    struct tour *tour = tour_of(desk);
    tour->index = index;
    tour->made = GAME_NO_MOVE;
    return desk->rules->parse(&tour->start, text_of(tour->lessons[index].position), NULL, err);
}

static void describe(struct desk *desk, struct scene *scene)
{
    const struct tour *tour = tour_of(desk);
    scene_set(scene, desk->look, &tour->start, &tour->made, tour->made != GAME_NO_MOVE);
    scene->movable = tour->made == GAME_NO_MOVE;
}

static void add_title(struct desk *desk, struct buffer *out)
{
    const struct tour *tour = tour_of(desk);
    buffer_printf(out, "Lesson %d of %d: %s", tour->index + 1, tour->count,
                  tour->lessons[tour->index].title);
}

static void add_status(struct desk *desk, struct buffer *out)
{
    const struct tour *tour = tour_of(desk);
    if (tour->made == GAME_NO_MOVE)
        buffer_printf(out, "Make %s's move.",
                      game_side_name(desk->rules, desk->rules->ply(&tour->start)));
    else if (tour->index + 1 < tour->count)
        buffer_add(out, "Right. Go on with next.");
    else
        buffer_add(out, "Right, and that was the last lesson. Try a game with play.");
}

static void add_notes(struct desk *desk, struct buffer *out)
{
    const struct tour *tour = tour_of(desk);
    const struct lesson *lesson = &tour->lessons[tour->index];
    buffer_add(out, tour->made == GAME_NO_MOVE ? lesson->text : lesson->moral);
}

/* The lessons around the present one. */
static void draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect)
{
    const struct tour *tour = tour_of(desk);
    const int top = tour->index / rect.height * rect.height;
    struct buffer text = { 0 };
    for (int i = top; i < tour->count && i < top + rect.height; i++) {
        buffer_clear(&text);
        buffer_printf(&text, "%3d %s ", i + 1, tour->lessons[i].title);
        canvas_put(canvas, rect.x, rect.y + i - top, rect.width, buffer_text(&text),
                   i == tour->index ? attire_highlight(&desk->attire)
                                    : attire_pen(&desk->attire, PAINT_MUTED, PAINT_PANEL));
        desk_add_hotspot(desk, (struct rect){ rect.x, rect.y + i - top, rect.width, 1 },
                         "lesson %d", i + 1);
    }
    buffer_release(&text);
}

/* The answer that is `move` or, for GAME_NO_MOVE, the first. GAME_NO_MOVE if there is none. */
static game_move find_answer(const struct desk *desk, game_move move)
{
    const struct tour *tour = tour_of(desk);
    struct text rest = text_of(tour->lessons[tour->index].answers);
    struct error ignored;
    game_move answer;
    for (struct text word; (word = text_take_word(&rest)).size > 0;)
        if (desk->rules->parse_move(&tour->start, word, &answer, &ignored) == STATUS_OK &&
            (move == GAME_NO_MOVE || answer == move))
            return answer;
    return GAME_NO_MOVE;
}

static void make_move(struct desk *desk, game_move move)
{
    tour_of(desk)->made = find_answer(desk, move);
    if (tour_of(desk)->made == GAME_NO_MOVE)
        desk_complain(
            desk, "That is a legal move, but not the one asked for. Try again, or ask for a hint.");
}

static void go(struct desk *desk, int64_t index)
{
    struct buffer title = { 0 };
    struct error err;
    if (index < 0 || index >= tour_of(desk)->count)
        desk_complain(desk, "The lessons are 1 to %d.", tour_of(desk)->count);
    else if (open_lesson(desk, (int)index, &err) != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
    else if (desk->plain)
        add_title(desk, &title);
    desk_tell(desk, &title);
}

static void next(struct desk *desk, struct text operand)
{
    (void)operand;
    go(desk, tour_of(desk)->index + 1);
}

static void previous(struct desk *desk, struct text operand)
{
    (void)operand;
    go(desk, tour_of(desk)->index - 1);
}

static void again(struct desk *desk, struct text operand)
{
    (void)operand;
    go(desk, tour_of(desk)->index);
}

static void choose(struct desk *desk, struct text operand)
{
    int64_t number = 0;
    go(desk, text_to_int(operand, &number) && number > 0 ? number - 1 : -1);
}

static void hint(struct desk *desk, struct text operand)
{
    (void)operand;
    tour_of(desk)->made = GAME_NO_MOVE;
    counsel_show_hint(desk, &tour_of(desk)->start, find_answer(desk, GAME_NO_MOVE));
}

static void play(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct game_position start = desk_start(desk);
    struct play_plan plan = play_usual_plan(desk, &start);
    struct error err;
    plan.usual_start = true;
    if (play_begin(desk, &plan, &err) != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
}

static enum status close_tour(struct desk *desk, struct error *err)
{
    (void)err;
    free(tour_of(desk));
    return STATUS_OK;
}

enum status tour_begin(struct desk *desk, const struct lesson *lessons, int first,
                       struct error *err)
{
    static const struct command commands[] = {
        { "next", NULL, "the next lesson", next, KEY_PAGE_DOWN, true },
        { "previous", NULL, "the lesson before", previous, KEY_PAGE_UP, true },
        { "again", NULL, "this lesson from its start", again, KEY_CONTROL('R'), true },
        { "lesson", "N", "the lesson with this number", choose, KEY_NONE, false },
        { "hint", NULL, "show the move", hint, KEY_CONTROL('G'), true },
        { "play", NULL, "play a game against the engine", play, KEY_NONE, true },
        { 0 },
    };
    static const struct activity_calls calls = {
        .commands = commands,
        .usage = "Make the move that the lesson asks for: type it or, on the screen, click or drag "
                 "a piece, "
                 "or steer with the arrow keys and Enter.",
        .arrows_point = true,
        .describe = describe,
        .add_title = add_title,
        .add_status = add_status,
        .add_notes = add_notes,
        .draw_panel = draw_panel,
        .move = make_move,
        .close = close_tour,
    };
    struct tour *tour = calloc(1, sizeof *tour);
    if (!tour)
        return error_no_memory(err);
    tour->lessons = lessons;
    while (lessons[tour->count].title)
        tour->count++;
    desk_push(desk, &tour->activity, &calls);
    if (first >= tour->count)
        return error_set(err, STATUS_INVALID, "the lessons are 1 to %d", tour->count);
    return open_lesson(desk, first, err);
}
