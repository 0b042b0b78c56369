#include "screen/controls.h"

#include <stdio.h>

enum { LONGEST_TYPED = 4096 };

static bool is_own_man(const struct desk *desk, const struct scene *scene,
                       struct diagram_square square)
{
    const struct look_man man = desk->look->man_at(&scene->pos, square);
    return man.kind != LOOK_EMPTY &&
           man.black == game_is_blacks_ply(desk->rules, desk->rules->ply(&scene->pos));
}

/* The rules know why a move is illegal, so they are asked about it as if it had been typed. */
static void explain(struct desk *desk, const struct scene *scene, struct diagram_mark way)
{
    const struct diagram_board *board = &desk->view.board;
    char spelled[32];
    struct error err;
    game_move move;
    snprintf(spelled, sizeof spelled, "%s%s%s", diagram_square_name(board, way.from).text,
             board->number ? "-" : "", diagram_square_name(board, way.to).text);
    if (desk->rules->parse_move(&scene->pos, text_of(spelled), &move, &err) == STATUS_OK)
        desk_reach(desk, move);
    else
        desk_complain(desk, "%s.", err.text);
}

static void touch(struct desk *desk, struct diagram_square square, bool erasing)
{
    struct hand *hand = &desk->hand;
    const struct scene scene = desk_scene(desk);
    const struct diagram_mark way = { hand->held, square, PAINT_GREEN };
    const bool held = hand->holding;
    if (desk->activity->calls->touch) {
        desk->activity->calls->touch(desk, square, erasing);
        return;
    }
    hand->holding = false;
    hand->choice_count = 0;
    if (erasing || !scene.movable)
        return;
    const game_move move = held ? hand_reach(hand, desk->look, &scene.pos, way) : GAME_NO_MOVE;
    if (move != GAME_NO_MOVE || hand->choice_count > 0) {
        desk_reach(desk, move);
    } else if (is_own_man(desk, &scene, square)) {
        hand->holding = !held || !diagram_same_square(square, hand->held);
        hand->held = square;
    } else if (held) {
        explain(desk, &scene, way);
    }
}

static void use_mouse(const struct window *window, struct desk *desk, const struct key_event *event)
{
    struct hand *hand = &desk->hand;
    struct diagram_square square;
    const bool on_board =
        window->has_board && board_view_square_at(&desk->view, event->x, event->y, &square);
    if (event->key == KEY_DRAG || event->key == KEY_RELEASE) {
        const bool carried = on_board && (hand->holding || hand->pressed_again) &&
                             !diagram_same_square(square, hand->held);
        hand->holding |= carried;
        hand->pressed_again &= event->key == KEY_DRAG;
        hand->pointing = carried && event->key == KEY_DRAG;
        if (carried)
            hand->cursor = square;
        if (carried && event->key == KEY_RELEASE)
            touch(desk, square, false);
        return;
    }
    hand->pointing = false;
    if (on_board) {
        hand->cursor = square;
        hand->pressed_again =
            event->key == KEY_PRESS && hand->holding && diagram_same_square(square, hand->held);
        touch(desk, square, event->key == KEY_RIGHT_PRESS);
    }
    for (int i = 0; !on_board && event->key == KEY_PRESS && i < desk->hotspot_count; i++) {
        /* The line is copied, since obeying it may end the activity that offered it. */
        const struct hotspot spot = desk->hotspots[i];
        if (rect_has(spot.rect, event->x, event->y)) {
            desk_hear(desk, text_of(spot.line));
            return;
        }
    }
}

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

static bool point(struct desk *desk, int key)
{
    const int turned = board_view_is_turned(&desk->view) ? -1 : 1;
    if (key < KEY_UP || key > KEY_LEFT ||
        !(desk->activity->calls->arrows_point || desk->hand.pointing))
        return false;
    hand_point(&desk->hand, &desk->view.board, turned * ((key == KEY_RIGHT) - (key == KEY_LEFT)),
               turned * ((key == KEY_UP) - (key == KEY_DOWN)));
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
        touch(desk, desk->hand.cursor, false);
    buffer_clear(&window->typed);
}

static void erase(struct window *window, struct desk *desk)
{
    struct buffer *typed = &window->typed;
    if (typed->size == 0 && desk->hand.pointing)
        touch(desk, desk->hand.cursor, true);
    while (typed->size > 0 && (typed->data[--typed->size] & 0xc0) == 0x80)
        continue;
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
    } else if (key == KEY_TAB && desk->hand.pointing) {
        desk->hand.pointing = false;
    } else if (key == KEY_TAB) {
        hand_point(&desk->hand, &desk->view.board, 0, 0);
    } else if (key == KEY_PASTE) {
        paste(window, desk, event->text);
    } else if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN) {
        run_shortcut(desk, key == KEY_WHEEL_UP ? KEY_LEFT : KEY_RIGHT);
    } else if (!point(desk, key)) {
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
    if (key == KEY_BACKGROUND)
        attire_note_background(&desk->attire, event->color);
    if (key == KEY_NONE || key == KEY_BACKGROUND || (passive && desk->helping))
        return;
    if (!passive)
        buffer_clear(&desk->message);
    if (desk->helping)
        read_help(window, desk, key);
    else if (passive || key == KEY_PRESS || key == KEY_RIGHT_PRESS)
        use_mouse(window, desk, event);
    else if (desk->hand.choice_count == 0 || !answer(desk, event))
        use_key(window, desk, event);
}
