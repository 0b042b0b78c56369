#include "screen/window.h"

#include "base/utf8.h"
#include "screen/notes.h"
#include "screen/shared_commands.h"
#include "screen/tty.h"

enum {
    FOOT_ROWS = 4, /* two for the message, the prompt, and the buttons */
    PANEL_COLUMNS = 24,
    NARROWEST_PANEL = 20,
    WIDEST_PANEL = 60,
    NOTES_ROWS = 7,
};

struct layout {
    struct rect panel;
    struct rect notes;
};

/* The panel may be given up for the board, but the board is not shrunk further than it must be. */
static bool lay_out(struct layout *layout, struct desk *desk, const struct canvas *canvas)
{
    struct board_view *view = &desk->view;
    const int width = canvas->width;
    const struct rect body = { 0, 1, width, canvas->height - 1 - FOOT_ROWS };
    if (!board_view_fit(view, canvas,
                        (struct rect){ 0, body.y, width - PANEL_COLUMNS - 1, body.height }) &&
        !board_view_fit(view, canvas, body))
        return false;
    const struct rect board = view->rect;
    const int x = board.width + 1 + (width - board.width > PANEL_COLUMNS + 2);
    const int panel_width = width - x < WIDEST_PANEL ? width - x : WIDEST_PANEL;
    const int wanted = notes_rows_wanted(desk);
    const int spare = body.height - board.height;
    layout->panel = (struct rect){ x, body.y, panel_width, board.height };
    layout->notes = (struct rect){ 1, body.y + board.height + 1, x + panel_width - 2, spare - 1 };
    if (spare < NOTES_ROWS && panel_width >= NARROWEST_PANEL && wanted > 0) {
        const int least = body.height * 2 / 5;
        const int most = body.height * 3 / 5;
        const int rows = wanted < least ? least : wanted > most ? most : wanted;
        layout->panel.height = body.height - rows;
        layout->notes =
            (struct rect){ x + 1, body.y + layout->panel.height, panel_width - 1, rows };
    }
    return true;
}

static void draw_choices(struct desk *desk, struct canvas *canvas, int y, const struct scene *scene,
                         struct buffer *text)
{
    int x =
        1 + canvas_put(canvas, 1, y, canvas->width, text_of("Which? "), desk_pen(desk, PAINT_TEXT));
    for (int i = 0; i <= desk->hand.choice_count; i++) {
        const bool cancel = i == desk->hand.choice_count;
        buffer_clear(text);
        buffer_printf(text, cancel ? " Esc cancel" : " %d ", i + 1);
        if (!cancel)
            hand_add_choice(text, &desk->hand, desk->look, &scene->pos, i);
        buffer_add_char(text, ' ');
        if (x + (int)text->size > canvas->width) {
            x = 1;
            y++;
        }
        const int width =
            canvas_put(canvas, x, y, canvas->width, buffer_text(text),
                       i == desk->hand.chosen ? attire_highlight(&desk->attire)
                                              : attire_pen(&desk->attire, PAINT_TEXT, PAINT_PANEL));
        desk_add_hotspot(desk, (struct rect){ x, y, width, 1 }, cancel ? "cancel" : "%d", i + 1);
        x += width + 1;
    }
}

/* A message stands below the status. A longer one covers that, and then the rows above it. */
static void draw_message(struct desk *desk, struct canvas *canvas, const struct scene *scene,
                         struct buffer *text)
{
    struct rect rect = { 1, canvas->height - FOOT_ROWS, canvas->width - 2, 2 };
    if (desk->hand.choice_count > 0) {
        draw_choices(desk, canvas, rect.y, scene, text);
        return;
    }
    desk->activity->calls->add_status(desk, text);
    canvas_wrap(canvas, rect, buffer_text(text), desk_pen(desk, PAINT_TEXT));
    const struct text message = buffer_text(&desk->message);
    const struct pen pen = desk_pen(desk, desk->complaining ? PAINT_BLUNDER : PAINT_ACCENT);
    const int end = rect.y + rect.height;
    const int rows = canvas_wrap(canvas, (struct rect){ .width = rect.width }, message, pen);
    rect.y = rows < end ? end - rows : 1;
    rect.height = end - rect.y;
    canvas_fill(canvas, (struct rect){ 0, rect.y, canvas->width, rect.height }, pen);
    canvas_wrap(canvas, rect, message, pen);
    /* What it covers cannot be clicked. */
    desk->hotspot_count = rows > 2 ? 0 : desk->hotspot_count;
}

static void draw_buttons(struct desk *desk, struct canvas *canvas)
{
    const int y = canvas->height - 1;
    const struct pen pen = attire_pen(&desk->attire, PAINT_ACCENT, PAINT_PANEL);
    const struct command *command;
    canvas_fill(canvas, (struct rect){ 0, y, canvas->width, 1 }, pen);
    for (int i = 0, x = 1; (command = desk_command(desk, i)) != NULL; i++) {
        if (!command->button)
            continue;
        const int width = canvas_put(canvas, x, y, canvas->width, text_of(command->name), pen);
        desk_add_hotspot(desk, (struct rect){ x - 1, y, width + 2, 1 }, "%s", command->name);
        x += width + 2;
    }
}

/* Returns where the cursor goes. A long line is shown by its end. */
static int draw_prompt(struct window *window, const struct desk *desk)
{
    struct canvas *canvas = &window->canvas;
    struct text typed = buffer_text(&window->typed);
    const int y = canvas->height - 2;
    if (typed.size > 4 * (size_t)canvas->width)
        typed = text_after(typed, typed.size - 4 * (size_t)canvas->width);
    while (typed.size > 0 &&
           (utf8_columns(typed) > canvas->width - 4 || (typed.data[0] & 0xc0) == 0x80))
        typed = text_after(typed, 1);
    canvas_put(canvas, 1, y, 1, text_of(">"), desk_pen(desk, PAINT_MUTED));
    return 3 + canvas_put(canvas, 3, y, canvas->width - 4, typed, desk_pen(desk, PAINT_TEXT));
}

static void draw_help(struct window *window, const struct desk *desk, struct buffer *text)
{
    struct canvas *canvas = &window->canvas;
    const struct rect rect = { 1, 1, canvas->width - 2, canvas->height - 2 };
    const int used = canvas_wrap(canvas, rect, text_of(desk->activity->calls->usage),
                                 desk_pen(desk, PAINT_ACCENT));
    commands_add_help(text, desk);
    struct text rest = buffer_text(text);
    const int hidden = (int)text_count_lines(rest) - (rect.height - used);
    window->help_top = window->help_top > hidden ? hidden : window->help_top;
    window->help_top = window->help_top < 0 ? 0 : window->help_top;
    for (int row = -window->help_top; rest.size > 0 && used + row < rect.height; row++) {
        const struct text line = text_take_line(&rest);
        if (row >= 0)
            canvas_put(canvas, rect.x, rect.y + used + row, rect.width, line,
                       desk_pen(desk, PAINT_TEXT));
    }
    canvas_put(
        canvas, 1, canvas->height - 1, canvas->width,
        text_of(hidden > 0 ? "Up and Down scroll; any other key goes back." : "Any key goes back."),
        desk_pen(desk, PAINT_MUTED));
}

static void draw_body(struct window *window, struct desk *desk, struct buffer *text)
{
    struct canvas *canvas = &window->canvas;
    const struct scene scene = desk_scene(desk);
    struct layout layout;
    window->has_board = lay_out(&layout, desk, canvas);
    if (window->has_board) {
        board_view_draw(&desk->view, canvas, &desk->attire, &scene, &desk->hand);
        if (desk->activity->calls->draw_panel && layout.panel.width >= NARROWEST_PANEL) {
            canvas_fill(canvas, layout.panel, attire_pen(&desk->attire, PAINT_TEXT, PAINT_PANEL));
            desk->activity->calls->draw_panel(desk, canvas, layout.panel);
        }
        notes_draw(desk, canvas, layout.notes);
    } else {
        canvas_wrap(canvas,
                    (struct rect){ 1, 1, canvas->width - 1, canvas->height - 1 - FOOT_ROWS },
                    text_of("The window is too small for the board."), desk_pen(desk, PAINT_MUTED));
    }
    buffer_clear(text);
    draw_message(desk, canvas, &scene, text);
    draw_buttons(desk, canvas);
}

void window_show(struct window *window, struct desk *desk)
{
    struct canvas *canvas = &window->canvas;
    struct buffer text = { 0 };
    struct pen title = desk_pen(desk, PAINT_TEXT);
    int cursor_x = 0;
    desk->hotspot_count = 0;
    canvas_fill(canvas, (struct rect){ 0, 0, canvas->width, canvas->height }, title);
    title.bold = true;
    desk->activity->calls->add_title(desk, &text);
    canvas_put(canvas, 1, 0, canvas->width - 2, buffer_text(&text), title);
    buffer_clear(&text);
    if (desk->helping) {
        draw_help(window, desk, &text);
    } else {
        draw_body(window, desk, &text);
        cursor_x = draw_prompt(window, desk);
    }
    buffer_clear(&text);
    canvas_flush(canvas, &text, cursor_x, canvas->height - (desk->helping ? 1 : 2));
    tty_write(buffer_text(&text));
    buffer_release(&text);
}
