#include "screen/desk.h"

#include <stdio.h>

#include "base/clock.h"
#include "chess/rules.h"

PRINTF_LIKE(3, 0)
static void add_message(struct desk *desk, bool complaining, const char *format, va_list arguments)
{
    if (!desk->plain)
        buffer_clear(&desk->message);
    desk->complaining = complaining;
    const size_t start = desk->message.size;
    buffer_vprintf(&desk->message, format, arguments);
    /* The library's errors are clauses; here they stand alone. */
    char *first = desk->message.data + start;
    if (complaining && desk->message.size > start && *first >= 'a' && *first <= 'z')
        *first = (char)(*first - 'a' + 'A');
    buffer_add(&desk->message, desk->plain ? "\n" : "");
}

void desk_say(struct desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_message(desk, false, format, arguments);
    va_end(arguments);
}

void desk_complain(struct desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_message(desk, true, format, arguments);
    va_end(arguments);
}

void desk_tell(struct desk *desk, struct buffer *text)
{
    if (text->size > 0)
        desk_say(desk, "%s", buffer_string(text));
    buffer_release(text);
}

void desk_put_on_record(struct desk *desk, enum cli_exit status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&desk->afterword, format, arguments);
    va_end(arguments);
    buffer_add_char(&desk->afterword, '\n');
    desk->status = status > desk->status ? status : desk->status;
}

/* The desk looks at the time several times a second, unless it has been stopped. */
int64_t desk_now_ms(struct desk *desk)
{
    enum { LONGEST_GAP_MS = 500 };
    const int64_t now = clock_ms();
    if (now - desk->last_looked_ms > LONGEST_GAP_MS)
        desk->away_ms += now - desk->last_looked_ms;
    desk->last_looked_ms = now;
    return now - desk->away_ms;
}

struct scene desk_scene(struct desk *desk)
{
    struct scene scene;
    desk->activity->calls->describe(desk, &scene);
    return scene;
}

void desk_forget_questions(struct desk *desk)
{
    hand_drop(&desk->hand);
    desk->wants_hint = desk->wants_lines = false;
}

void desk_push(struct desk *desk, struct activity *activity, const struct activity_calls *calls)
{
    *activity = (struct activity){ .calls = calls,
                                   .below = desk->activity,
                                   .lines_below = desk->live_lines };
    desk->activity = activity;
    desk->hand.pointing = false;
    desk_forget_questions(desk);
}

void desk_pop(struct desk *desk)
{
    struct activity *below = desk->activity->below;
    desk->live_lines = desk->activity->lines_below;
    struct error err;
    if (desk->activity->calls->close(desk, &err) != STATUS_OK) {
        desk_put_on_record(desk, EXIT_TROUBLE, "%s", err.text);
        if (below)
            desk_complain(desk, "%s.", err.text);
    }
    desk->activity = below;
    desk->warned_of_loss = false;
    desk->hand.pointing = false;
    desk_forget_questions(desk);
}

int desk_squares(const struct desk *desk, struct diagram_square *out)
{
    return diagram_used_squares(&desk->view.board, out);
}

static bool is_check(const struct desk *desk, const struct game_position *pos)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = desk->look->is_checked ? desk_squares(desk, squares) : 0; i-- > 0;)
        if (desk->look->is_checked(pos, squares[i]))
            return true;
    return false;
}

void desk_add_duty(struct buffer *out, const struct desk *desk, const struct game_position *pos)
{
    if (is_check(desk, pos))
        buffer_add(out, ", in check");
    if (desk->look->must_capture && desk->look->must_capture(pos))
        buffer_add(out, ", and must capture");
}

struct game_position desk_start(const struct desk *desk)
{
    struct game_position pos;
    if (desk->look->start_array)
        desk->look->start_array(&pos, desk->array);
    else
        desk->rules->start(&pos);
    return pos;
}

const struct opening *desk_opening(struct desk *desk, const struct scene *scene)
{
    enum { LONGEST_OPENING = 60 };
    struct error ignored;
    if (desk->rules != chess_rules() || !scene->valid ||
        (!desk->openings.items && openings_load_builtin(&desk->openings, &ignored) != STATUS_OK))
        return NULL;
    struct game_position pos = *scene->start;
    const struct opening *last = openings_find(&desk->openings, chess_of(&pos));
    for (int i = 0; i < scene->move_count && i < LONGEST_OPENING; i++) {
        desk->rules->play(&pos, scene->moves[i]);
        const struct opening *found = openings_find(&desk->openings, chess_of(&pos));
        last = found ? found : last;
    }
    return last;
}

void desk_add_hotspot(struct desk *desk, struct rect rect, const char *format, ...)
{
    if (desk->hotspot_count == DESK_MOST_HOTSPOTS)
        return;
    struct hotspot *spot = &desk->hotspots[desk->hotspot_count++];
    va_list arguments;
    va_start(arguments, format);
    spot->rect = rect;
    vsnprintf(spot->line, sizeof spot->line, format, arguments);
    va_end(arguments);
}
