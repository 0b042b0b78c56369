#include "screen/pointing.h"

#include <stdio.h>

#include "screen/hearing.h"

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

/* It is named, since a glyph is small and Tamerlane's letters are many. */
static void pick_up(struct desk *desk, const struct scene *scene, struct diagram_square square)
{
    bool targets[HAND_SPAN][HAND_SPAN] = { 0 };
    struct buffer text = { 0 };
    desk->hand.holding = true;
    desk->hand.held = square;
    buffer_printf(
        &text, "The %s on %s%s.", desk->look->face(desk->look->man_at(&scene->pos, square)).name,
        diagram_square_name(&desk->view.board, square).text,
        hand_targets(&desk->hand, desk->look, &scene->pos, targets) ? "" : " cannot move");
    desk_tell(desk, &text);
}

/* Returns false if the square is no business of the held man's. */
static bool carry(struct desk *desk, const struct scene *scene, struct diagram_square square)
{
    struct hand *hand = &desk->hand;
    const struct diagram_mark way = { hand->held, square, PAINT_GREEN };
    const bool hopped = hand_hop(hand, desk->look, &scene->pos, square);
    const game_move move = hopped ? GAME_NO_MOVE : hand_reach(hand, desk->look, &scene->pos, way);
    if (move != GAME_NO_MOVE || hand->choice_count > 0) {
        hand->holding = false;
        hand->hop_count = 0;
        desk_reach(desk, move);
        return true;
    }
    if (hand->hop_count > 0)
        desk_say(desk, "The jump goes on from %s; Escape takes it back.",
                 diagram_square_name(&desk->view.board, hand_place(hand)).text);
    return hand->hop_count > 0;
}

/* A man that is dropped on one of its own is not exchanged for it: a king may castle so. */
static void touch(struct desk *desk, struct diagram_square square, bool erasing, bool dropped)
{
    struct hand *hand = &desk->hand;
    const struct scene scene = desk_scene(desk);
    const bool held = hand->holding;
    hand->choice_count = 0;
    if (desk->activity->calls->touch) {
        desk->activity->calls->touch(desk, square, erasing);
    } else if (erasing || !scene.movable) {
        hand_drop(hand);
    } else if (!held || !carry(desk, &scene, square)) {
        const struct look_man man = desk->look->man_at(&scene.pos, square);
        hand->holding = false;
        if (held && diagram_same_square(square, hand->held))
            return;
        if (is_own_man(desk, &scene, square) && !dropped)
            pick_up(desk, &scene, square);
        else if (held)
            explain(desk, &scene, (struct diagram_mark){ hand->held, square, PAINT_GREEN });
        else if (man.kind != LOOK_EMPTY)
            desk_say(desk, "That is %s's %s.", man.black ? "Black" : "White",
                     desk->look->face(man).name);
    }
}

void pointing_touch(struct desk *desk, struct diagram_square square, bool erasing)
{
    touch(desk, square, erasing, false);
}

/* Where a click places a man, only the release tells it from a drag. `square` may be null. */
static void click_or_drag(struct desk *desk, int key, const struct diagram_square *square)
{
    struct hand *hand = &desk->hand;
    if (key == KEY_PRESS && square)
        hand->held = *square;
    const bool ends = key == KEY_RELEASE && hand->pressed_again && square;
    hand->pressed_again = key == KEY_PRESS || (key == KEY_DRAG && hand->pressed_again);
    hand->pointing = hand->pressed_again && square;
    if (square)
        hand->cursor = *square;
    hand->placed = true;
    if (ends && diagram_same_square(*square, hand->held))
        touch(desk, *square, false, false);
    else if (ends)
        desk->activity->calls->drag(desk, hand->held, *square);
}

void pointing_use_mouse(struct desk *desk, const struct key_event *event, bool has_board)
{
    struct hand *hand = &desk->hand;
    struct diagram_square square;
    const bool on_board =
        has_board && board_view_square_at(&desk->view, event->x, event->y, &square);
    const bool follows = event->key == KEY_DRAG || event->key == KEY_RELEASE;
    if (desk->activity->calls->drag && (follows || (event->key == KEY_PRESS && on_board))) {
        click_or_drag(desk, event->key, on_board ? &square : NULL);
        return;
    }
    if (follows) {
        const bool carried = on_board && (hand->holding || hand->pressed_again) &&
                             !diagram_same_square(square, hand_place(hand));
        hand->holding |= carried;

        hand->pressed_again &= event->key == KEY_DRAG;
        hand->pointing = carried && event->key == KEY_DRAG;
        if (carried)
            hand->cursor = square;
        if (carried && event->key == KEY_RELEASE) {
            buffer_clear(&desk->message);
            touch(desk, square, false, true);
        }
        return;
    }
    hand->pointing = false;
    if (on_board) {
        hand->cursor = square;
        hand->placed = true;
        hand->pressed_again =
            event->key == KEY_PRESS && hand->holding && diagram_same_square(square, hand->held);
        touch(desk, square, event->key == KEY_RIGHT_PRESS, false);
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

bool pointing_steer(struct desk *desk, int key)
{
    struct hand *hand = &desk->hand;
    const struct diagram_board *board = &desk->view.board;
    const bool turned = board_view_is_turned(&desk->view);
    const int sign = turned ? -1 : 1;
    const bool steers =
        key >= KEY_UP && key <= KEY_LEFT && (desk->activity->calls->arrows_point || hand->pointing);
    if (!hand->placed)
        hand->cursor = (struct diagram_square){ (int8_t)(board->files / 2),
                                                (int8_t)(turned ? board->ranks - 2 : 1) };
    if (key == KEY_TAB && hand->pointing)
        hand->pointing = false;
    else if (key == KEY_TAB || steers)
        hand_point(hand, board, sign * ((key == KEY_RIGHT) - (key == KEY_LEFT)),
                   sign * ((key == KEY_UP) - (key == KEY_DOWN)));
    return key == KEY_TAB || steers;
}
