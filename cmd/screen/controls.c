#include "screen/controls.h"

#include "screen/hearing.h"
#include "screen/pointing.h"
#include "screen/shared_commands.h"

enum { LONGEST_TYPED = 4096 };

/* Returns whether the key was one that answers the question. */
static bool answer(struct desk *desk, const struct key_event *event)
{
    struct hand *hand = &desk->hand;
    const int count = hand->choice_count;
    if (event->key == KEY_LEFT || event->key == KEY_UP)
        hand->chosen = (hand->chosen + count - 1) % count;
    else if (event->key == KEY_RIGHT || event->key == KEY_DOWN || event->key == KEY_TAB)
        hand->chosen = (hand->chosen + 1) % count;
    else if (event->key == KEY_ENTER)
        desk_reach(desk, hand->choices[hand->chosen]);
    else if (event->key == KEY_TEXT)
        desk_hear(desk, event->text);
    else
        return false;
    return true;
}

static void run_shortcut(struct desk *desk, int key)
{
    const struct command *command;
    for (int i = 0; (command = desk_command(desk, i)) != NULL; i++) {
        if (command->key == key) {
            desk_hear(desk, text_of(command->name));
            return;
        }
    }
}

/* One line is left for the user to finish, unless it is a position or some moves by itself. */
static void paste(struct window *window, struct desk *desk, struct text text)
{
    text = text_trim(text);
    const bool whole = text_count_lines(text) > 0 || desk->rules->recognises(text) ||
                       text_starts(text, "[") || text_starts(text, "1.");
    if (whole && desk->activity->calls->paste) {
        buffer_clear(&window->typed);
        hand_drop(&desk->hand);
        desk->activity->calls->paste(desk, text);
    } else if (window->typed.size + text.size <= LONGEST_TYPED) {
        buffer_add_text(&window->typed, text_take_line(&text));
    }
}

static void enter(struct window *window, struct desk *desk)
{
    if (window->typed.size > 0)
        desk_hear(desk, buffer_text(&window->typed));
    else if (desk->hand.pointing)
        pointing_touch(desk, desk->hand.cursor, false);
    buffer_clear(&window->typed);
}

static void erase(struct window *window, struct desk *desk)
{
    struct buffer *typed = &window->typed;
    if (typed->size == 0 && desk->hand.pointing)
        pointing_touch(desk, desk->hand.cursor, true);
    if (typed->size > 0)
        typed->size = text_clip(buffer_text(typed), typed->size - 1).size;
}

static void use_key(struct window *window, struct desk *desk, const struct key_event *event)
{
    const int key = event->key;
    if (key == KEY_ENTER ||
        (key == KEY_TEXT && window->typed.size == 0 && text_is(event->text, " "))) {
        enter(window, desk);
    } else if (key == KEY_TEXT) {
        if (window->typed.size < LONGEST_TYPED)
            buffer_add_text(&window->typed, event->text);
    } else if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        erase(window, desk);
    } else if (key == KEY_ESCAPE) {
        desk->hand.pointing &= desk->hand.holding || desk->hand.choice_count > 0;
        hand_drop(&desk->hand);
        buffer_clear(&window->typed);
    } else if (key == KEY_CONTROL('U') && window->typed.size > 0) {
        buffer_clear(&window->typed);
    } else if (key == KEY_CONTROL('L')) {
        canvas_forget(&window->canvas);
    } else if (key == KEY_PASTE) {
        paste(window, desk, event->text);
    } else if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN) {
        run_shortcut(desk, key == KEY_WHEEL_UP ? KEY_LEFT : KEY_RIGHT);
    } else if (!pointing_steer(desk, key)) {
        run_shortcut(desk, key == KEY_CONTROL('D') ? KEY_CONTROL('Q') : key);
    }
}

static void read_help(struct window *window, struct desk *desk, int key)
{
    const int step = (key == KEY_DOWN || key == KEY_WHEEL_DOWN) -
                     (key == KEY_UP || key == KEY_WHEEL_UP) +
                     10 * ((key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP));
    window->help_top = step != 0 ? window->help_top + step : 0;
    desk->helping = step != 0;
}

void controls_obey(struct window *window, struct desk *desk, const struct key_event *event)
{
    const int key = event->key;
    const bool passive = key == KEY_DRAG || key == KEY_RELEASE;
    if (key == KEY_BACKGROUND) {
        attire_note_background(&desk->attire, event->color);
        window->canvas.light_ink = desk->attire.dark_terminal;
    }
    if (key == KEY_NONE || key == KEY_BACKGROUND || (passive && desk->helping))
        return;
    if (!passive)
        buffer_clear(&desk->message);
    if (desk->helping)
        read_help(window, desk, key);
    else if (passive || key == KEY_PRESS || key == KEY_RIGHT_PRESS)
        pointing_use_mouse(desk, event, window->has_board);
    else if (desk->hand.choice_count == 0 || !answer(desk, event))
        use_key(window, desk, event);
}
