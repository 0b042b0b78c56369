#include "play/time_control.h"

enum { LONGEST_MS = 1000000000, MOST_MOVES = 10000 };

static bool has(struct text text, char c)
{
    return memchr(text.data, c, text.size) != NULL;
}

static bool read_time(struct text text, int64_t *ms)
{
    uint64_t minutes = 0;
    if (has(text, ':') && !text_to_uint(text_take_until(&text, ':'), &minutes))
        return false;
    if (text.size == 0 || !char_is_in(text.data[0], ".0123456789") || !text_to_fixed(text, 3, ms) ||
        *ms > LONGEST_MS || minutes > LONGEST_MS / 60000)
        return false;
    *ms += 60000 * (int64_t)minutes;
    return true;
}

enum status time_control_parse(struct time_control *control, struct text text, struct error *err)
{
    struct text rest = text_trim(text);
    uint64_t moves = 0;
    *control = (struct time_control){ 0 };
    const bool increments = has(rest, '+');
    if ((has(rest, '/') &&
         (!text_to_uint(text_take_until(&rest, '/'), &moves) || moves < 1 || moves > MOST_MOVES)) ||
        !read_time(text_take_until(&rest, '+'), &control->base_ms) ||
        (increments && !read_time(rest, &control->increment_ms)) || control->base_ms == 0)
        return error_set(err, STATUS_INVALID,
                         "'%.*s' is no time control; write seconds as in 60, 2+0.02 or 40/300",
                         TEXT_SHOWN(text));
    control->moves = (int)moves;
    return STATUS_OK;
}

enum status time_control_parse_minutes(struct time_control *control, struct text text,
                                       struct error *err)
{
    *control = (struct time_control){ 0 };
    if (text_is_any_case(text, "unlimited"))
        return STATUS_OK;
    if (time_control_parse(control, text, err) != STATUS_OK || control->base_ms > LONGEST_MS / 60)
        return error_set(
            err, STATUS_INVALID,
            "'%.*s' is no clock; write minutes and seconds of increment, as in 5+3, or unlimited",
            TEXT_SHOWN(text));
    control->base_ms *= has(text, ':') ? 1 : 60;
    return STATUS_OK;
}

void time_control_add(struct buffer *out, struct time_control control)
{
    if (control.moves > 0)
        buffer_printf(out, "%d/", control.moves);
    buffer_add_fixed(out, control.base_ms, 3, 0);
    if (control.increment_ms > 0) {
        buffer_add_char(out, '+');
        buffer_add_fixed(out, control.increment_ms, 3, 0);
    }
}

struct game_clock game_clock_start(struct time_control control)
{
    return (struct game_clock){ .control = control,
                                .left_ms = { control.base_ms, control.base_ms } };
}

struct analysis_clock game_clock_for(const struct game_clock *clock, int side)
{
    const struct time_control *control = &clock->control;
    return (struct analysis_clock){
        .left_ms = { clock->left_ms[side], clock->left_ms[!side] },
        .increment_ms = { control->increment_ms, control->increment_ms },
        .moves_to_go =
            control->moves ? control->moves - clock->moves_made[side] % control->moves : 0,
    };
}

bool game_clock_press(struct game_clock *clock, int side, int64_t used_ms, int64_t margin_ms)
{
    const struct time_control *control = &clock->control;
    int64_t *left = &clock->left_ms[side];
    if (control->base_ms == 0)
        return true;
    if (used_ms > *left + margin_ms)
        return false;
    /* To an engine, no time left would mean that there is no clock. */
    *left = (used_ms < *left ? *left - used_ms : 1) + control->increment_ms;
    clock->moves_made[side]++;
    if (control->moves > 0 && clock->moves_made[side] % control->moves == 0)
        *left += control->base_ms;
    return true;
}
