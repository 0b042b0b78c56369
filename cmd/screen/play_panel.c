/* Beside the board in a game: each player with a clock, and the moves between them. */
#include <inttypes.h>

#include "predict/engine.h"
#include "screen/move_list.h"
#include "screen/play.h"

enum { LOW_TIME_MS = 10000, CLOCK_COLUMNS = 9 };

static void add_strength(struct buffer *out, const struct play *play)
{
    if (play->news.state == BACKGROUND_FAILED)
        buffer_add(out, "failed");
    else if (play->builtin)
        level_add(out, play->contest.level);
    else if (play->config.open == engine_open_human)
        buffer_add(out, "not a measured strength");
    else if (play->news.elo > 0)
        buffer_printf(out, "Elo %d", play->news.elo);
    else
        buffer_add(out, play->news.name[0] ? "full strength" : "starting");
}

void play_add_player(struct buffer *out, const struct play *play, int side)
{
    const int engine = play->contest.terms.engine_side;
    if (side != engine) {
        buffer_add(out, engine == CONTEST_NOBODY ? game_side_name(play->contest.terms.rules, side)
                                                 : "You");
        return;
    }
    buffer_printf(out, "%s, ",
                  play->builtin        ? "Tabiya"
                  : play->news.name[0] ? play->news.name
                                       : "Engine");
    add_strength(out, play);
}

void play_add_time(struct buffer *out, struct desk *desk, int side)
{
    const int64_t ms = contest_time_left(&play_of(desk)->contest, side, desk_now_ms(desk));
    const int64_t seconds = ms / 1000;
    if (seconds >= 3600)
        buffer_printf(out, "%" PRId64 ":%02" PRId64, seconds / 3600, seconds / 60 % 60);
    else
        buffer_add_int(out, seconds / 60);
    buffer_printf(out, ":%02" PRId64, seconds % 60);
    if (ms < LOW_TIME_MS)
        buffer_printf(out, ".%" PRId64, ms / 100 % 10);
}

/* Where both do not fit, the level that is to come is the news. */
static void add_levels(struct buffer *out, const struct play *play, int columns)
{
    const struct level now = play->contest.level, next = play->contest.next_level;
    add_strength(out, play);
    if (now.elo == next.elo && now.name == next.name)
        return;
    buffer_add(out, "; ");
    const size_t start = out->size;
    level_add(out, next);
    buffer_add(out, " pending");
    if (out->size > (size_t)columns)
        buffer_consume(out, start);
}

/* The name with the clock, and below it the engine's strength. */
static void draw_player(struct desk *desk, struct canvas *canvas, struct rect rect, int side)
{
    const struct play *play = play_of(desk);
    const struct contest *contest = &play->contest;
    const bool moving = !contest->end.reason && contest_side(contest) == side;
    const bool timed = contest->terms.control.base_ms > 0;
    struct pen pen = attire_pen(&desk->attire, PAINT_TEXT, PAINT_PANEL);
    struct buffer text = { 0 };
    pen.bold = true;
    buffer_add(&text, moving ? canvas->unicode ? "▸" : ">" : " ");
    play_add_player(&text, play, side);
    struct text strength = buffer_text(&text);
    canvas_put(canvas, rect.x, rect.y, rect.width - timed * CLOCK_COLUMNS,
               text_take_until(&strength, ','), pen);
    buffer_clear(&text);
    if (side == contest->terms.engine_side)
        add_levels(&text, play, rect.width - 1);
    canvas_put(canvas, rect.x + 1, rect.y + 1, rect.width - 1, buffer_text(&text),
               attire_pen(&desk->attire, PAINT_MUTED, PAINT_PANEL));
    buffer_clear(&text);
    buffer_add_char(&text, ' ');
    play_add_time(&text, desk, side);
    buffer_add_char(&text, ' ');
    struct pen clock = moving ? attire_highlight(&desk->attire) : pen;
    if (moving && contest_time_left(contest, side, desk_now_ms(desk)) < LOW_TIME_MS)
        clock.ground = attire_palette(&desk->attire)->paints[PAINT_BLUNDER];
    if (timed)
        canvas_put(canvas, rect.x + rect.width - (int)text.size, rect.y, CLOCK_COLUMNS + 2,
                   buffer_text(&text), clock);
    buffer_release(&text);
}

void play_draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect)
{
    const struct contest *contest = &play_of(desk)->contest;
    const int bottom = board_view_is_turned(&desk->view) != desk->rules->black_first;
    const int engine = contest->terms.engine_side;
    const int gap = rect.height >= 10;
    const int above = 1 + (engine == !bottom);
    const int below = 1 + (engine == bottom);
    draw_player(desk, canvas, rect, !bottom);
    move_list_draw(desk, canvas,
                   (struct rect){ rect.x, rect.y + above + gap, rect.width,
                                  rect.height - above - below - 2 * gap },
                   (struct move_list){ &contest->terms.start, contest->moves, contest->count,
                                       contest->count, false });
    draw_player(desk, canvas,
                (struct rect){ rect.x, rect.y + rect.height - below, rect.width, below }, bottom);
}
