#include "screen/counsel.h"
#include "screen/keeping.h"
#include "screen/shared_commands.h"
#include "screen/view.h"

static const struct outline_item *here(const struct view *view)
{
    return &view->outline.items[view->item];
}

static void forward(struct desk *desk, struct text operand)
{
    (void)operand;
    struct view *view = view_of(desk);
    if (view->previewed > 0 && view->previewed < view->preview.length)
        view->previewed++;
    else if (view->previewed == 0 && here(view)->next)
        view_go(view, here(view)->next);
    else
        desk_say(desk, "The line ends here.");
}

static void back(struct desk *desk, struct text operand)
{
    (void)operand;
    struct view *view = view_of(desk);
    if (view->previewed > 0)
        view->previewed--;
    else if (view->item > 0)
        view_go(view, here(view)->previous);
    else
        desk_say(desk, "This is the start.");
}

static void start(struct desk *desk, struct text operand)
{
    (void)operand;
    view_go(view_of(desk), 0);
}

static void end(struct desk *desk, struct text operand)
{
    (void)operand;
    struct view *view = view_of(desk);
    int item = view->item;
    while (view->outline.items[item].next)
        item = view->outline.items[item].next;
    view_go(view, item);
}

/* A variation on the move that has just been made, or else on the one to come. */
static void into(struct desk *desk, struct text operand)
{
    (void)operand;
    struct view *view = view_of(desk);
    int item =
        view->item > 0 ? outline_move_from(&view->outline, here(view)->previous, view->item) : 0;
    if (item == 0 && here(view)->next)
        item = outline_move_from(&view->outline, view->item, here(view)->next);
    if (item > 0)
        view_go(view, item);
    else
        desk_say(desk, "There is no further variation here.");
}

/* To the move that the variation replaces. */
static void out(struct desk *desk, struct text operand)
{
    (void)operand;
    struct view *view = view_of(desk);
    const struct outline_item *items = view->outline.items;
    int item = view->item;
    if (view->previewed == 0 && items[item].nesting == 0) {
        desk_say(desk, "This is the main line.");
        return;
    }
    while (view->previewed == 0 && !items[item].opens)
        item = items[item].previous;
    view_go(view, view->previewed > 0 ? item : items[items[item].previous].next);
}

static void jump(struct desk *desk, struct text operand)
{
    struct view *view = view_of(desk);
    uint64_t item;
    if (text_to_uint(operand, &item) && item < view->outline.count)
        view_go(view, (int)item);
}

/* Games that cannot be read are named and stepped over. */
static void turn(struct desk *desk, size_t index, int step)
{
    struct view *view = view_of(desk);
    struct error err;
    bool skipped = false;
    for (; index < view->shelf.count && view_open(view, index, &err) != STATUS_OK;
         index += (size_t)step) {
        desk_complain(desk, "%s.", err.text);
        skipped = true;
    }
    struct buffer title = { 0 };
    if (index < view->shelf.count && desk->plain)
        desk->activity->calls->add_title(desk, &title);
    else if (index >= view->shelf.count && !skipped)
        desk_complain(desk, "There is no such game; there %s %zu.",
                      view->shelf.count == 1 ? "is" : "are", view->shelf.count);
    desk_tell(desk, &title);
}

static void next_game(struct desk *desk, struct text operand)
{
    (void)operand;
    turn(desk, view_of(desk)->index + 1, 1);
}

static void previous_game(struct desk *desk, struct text operand)
{
    (void)operand;
    turn(desk, view_of(desk)->index - 1, -1);
}

static void choose_game(struct desk *desk, struct text operand)
{
    uint64_t number = 0;
    turn(desk, text_to_uint(operand, &number) && number <= SIZE_MAX ? (size_t)number - 1 : SIZE_MAX,
         1);
}

/* Sets the preview's line, and returns false after a complaint. */
static bool choose_line(struct desk *desk, struct text operand)
{
    const struct analysis_line *line = counsel_line(desk, operand);
    if (line)
        view_of(desk)->preview = *line;
    return line && line->length > 0;
}

static void preview(struct desk *desk, struct text operand)
{
    if (choose_line(desk, operand))
        view_of(desk)->previewed = 1;
}

static void keep(struct desk *desk, struct text operand)
{
    struct view *view = view_of(desk);
    if ((operand.size > 0 || view->previewed == 0) && !choose_line(desk, operand))
        return;
    const int shown = view->previewed > 0 ? view->previewed : 1;
    pgn_index stay = view->outline.items[view->item].node;
    for (int i = 0; i < view->preview.length; i++) {
        const int before = view->item;
        view_follow(desk, view->preview.moves[i]);
        if (view->item == before)
            break;
        stay = i < shown ? here(view)->node : stay;
    }
    view_go(view, outline_find(&view->outline, stay));
}

static void comment(struct desk *desk, struct text operand)
{
    struct view *view = view_of(desk);
    if (operand.size == 0 || view->previewed > 0) {
        desk_complain(desk, "Give the text of a comment, on a move of the game.");
        return;
    }
    pgn_add_comment(&view->game, here(view)->node, pgn_keep(&view->game, operand));
    view->changed = view->unsaved = true;
}

void view_paste(struct desk *desk, struct text text)
{
    struct view *view = view_of(desk);
    const size_t first = view->shelf.count;
    struct shelf trial = activity_shelf(desk);
    struct pgn_game game = { 0 };
    struct error err;
    /* What cannot be read is not added, or it would be saved with the rest. */
    if (activity_fill_shelf(&trial, text, &err) == STATUS_OK &&
        shelf_read(&trial, 0, &game, &err) == STATUS_OK &&
        activity_fill_shelf(&view->shelf, text, &err) == STATUS_OK) {
        view->unsaved |= view->activity.output != NULL;
        turn(desk, first, 1);
    } else {
        desk_complain(desk, "Not loaded: %s.", err.text);
    }
    pgn_game_release(&game);
    shelf_release(&trial);
}

const struct command view_commands[] = {
    { "start", NULL, "go to the first position", start, KEY_HOME, true },
    { "back", NULL, "one move back", back, KEY_LEFT, true },
    { "forward", NULL, "one move on", forward, KEY_RIGHT, true },
    { "end", NULL, "go to the end of this line", end, KEY_END, true },
    { "into", NULL, "go into a variation, or on to the next one", into, KEY_DOWN, true },
    { "out", NULL, "leave the variation or the preview", out, KEY_UP, true },
    { "next", NULL, "the next game", next_game, KEY_PAGE_DOWN, true },
    { "previous", NULL, "the game before", previous_game, KEY_PAGE_UP, false },
    { "game", "N", "the game with this number", choose_game, KEY_NONE, false },
    { "preview", "[N]", "look at one of the engine's lines", preview, KEY_CONTROL('P'), false },
    { "keep", "[N]", "play that line into the game", keep, KEY_NONE, false },
    { "comment", "TEXT", "add a comment to this move", comment, KEY_NONE, false },
    { "hint", NULL, "show a good move", command_hint, KEY_CONTROL('G'), false },
    { "load", "WHAT", "add a position, a game or a file; pasting does too", view_paste, KEY_NONE,
      false },
    { "save", "[FILE]", "write all the games", command_save, KEY_CONTROL('S'), false },
    { "play", "[SIDE]", "play the engine from here", command_play, KEY_NONE, true },
    { "edit", NULL, "set up a position, from this one", command_edit, KEY_NONE, false },
    { "jump", "N", NULL, jump, KEY_NONE, false },
    { 0 },
};
