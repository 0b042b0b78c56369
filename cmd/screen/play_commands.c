
#include "pgn/setup.h"
#include "pgn/write.h"
#include "play/contest_record.h"
#include "screen/counsel.h"
#include "screen/keeping.h"
#include "screen/play.h"
#include "screen/shared_commands.h"

static void undo(struct desk *desk, struct text operand)
{
    (void)operand;
    if (!contest_undo(&play_of(desk)->contest, desk_now_ms(desk))) {
        desk_complain(desk, "There is no move of yours to take back.");
        return;
    }
    desk_say(desk, "Taken back.");
    play_note_change(desk);
}

static void new_game(struct desk *desk, struct text operand)
{
    struct play *play = play_of(desk);
    struct contest_terms terms = play->contest.terms;
    if (!seat_take_named(desk, &terms, operand, random_next(&play->random)))
        return;
    if (play->usual_start)
        terms.start = desk_start(desk);
    play_start(desk, &terms, NULL);
    desk_say(desk, "A new game.");
}

/* A game that has not begun takes the new array at once. */
static void set_array(struct desk *desk, struct text operand)
{
    struct play *play = play_of(desk);
    struct contest_terms terms = play->contest.terms;
    const int before = desk->array;
    command_setup(desk, operand);
    terms.start = desk_start(desk);
    if (desk->array != before && play->usual_start && play->contest.count == 0)
        play_start(desk, &terms, NULL);
}

static bool goes_on(struct desk *desk)
{
    if (play_of(desk)->contest.end.reason)
        desk_complain(desk, "The game is over.");
    return !play_of(desk)->contest.end.reason;
}

static void resign(struct desk *desk, struct text operand)
{
    (void)operand;
    if (goes_on(desk))
        contest_resign(&play_of(desk)->contest);
}

static void offer_draw(struct desk *desk, struct text operand)
{
    (void)operand;
    if (goes_on(desk) && !contest_offer_draw(&play_of(desk)->contest))
        desk_say(desk, "The engine declines the draw.");
}

static void set_level(struct desk *desk, struct text operand)
{
    struct play *play = play_of(desk);
    struct level level = level_after(play->contest.next_level);
    struct buffer text = { 0 };
    struct error err;
    if (operand.size > 0 && level_parse(&level, operand, play->builtin, &err) != STATUS_OK) {
        desk_complain(desk, "%s.", err.text);
        return;
    }
    play->contest.next_level = level;
    buffer_add(&text, "From the engine's next turn the level is ");
    level_add(&text, level);
    buffer_add_char(&text, '.');
    desk_tell(desk, &text);
}

static void set_clock(struct desk *desk, struct text operand)
{
    struct contest_terms terms = play_of(desk)->contest.terms;
    struct error err;
    if (time_control_parse_minutes(&terms.control, operand, &err) != STATUS_OK) {
        desk_complain(desk, "%s.", err.text);
        return;
    }
    play_start(desk, &terms, NULL);
    desk_say(desk, "A new game, with that clock.");
}

/* The game borrows from the play's shelf, so that it outlives the one that it was read from. */
static enum status take_up_last(struct desk *desk, struct shelf *shelf, struct error *err)
{
    struct play *play = play_of(desk);
    struct pgn_game game = { 0 };
    struct buffer text = { 0 };
    enum status status = shelf_read(shelf, shelf->count - 1, &game, err);
    if (status == STATUS_OK) {
        pgn_write(&text, &game, &(struct pgn_style){ 0 });
        status = pgn_read(&game, arena_copy(&play->shelf.strings, buffer_text(&text)),
                          shelf->reading, NULL, err);
    }
    if (status == STATUS_OK) {
        struct contest_terms terms = play->contest.terms;
        const struct time_control control = terms.control;
        contest_read_terms(&terms, &game);
        terms.control = pgn_tag(&game, "TimeControl").size > 0 ? terms.control : control;
        play->usual_start = pgn_has_ordinary_start(&game);
        play_start(desk, &terms, &game);
    }
    pgn_game_release(&game);
    buffer_release(&text);
    return status;
}

void play_paste(struct desk *desk, struct text text)
{
    struct shelf shelf = activity_shelf(desk);
    struct error err;
    if (activity_fill_shelf(&shelf, text, &err) == STATUS_OK &&
        take_up_last(desk, &shelf, &err) == STATUS_OK)
        desk_say(desk, "Loaded.");
    else
        desk_complain(desk, "Not loaded: %s.", err.text);
    shelf_release(&shelf);
}

static void retry(struct desk *desk, struct text operand)
{
    (void)operand;
    struct play *play = play_of(desk);
    if (!play->contest.failed && play->news.state != BACKGROUND_FAILED) {
        desk_complain(desk, "The engine has not failed.");
        return;
    }
    desk_say(desk, "Starting the engine again.");
    background_ask(play->opponent, &play->config, NULL);
    contest_retry(&play->contest, desk_now_ms(desk));
}

const struct command play_commands[] = {
    { "hint", NULL, "show a good move", command_hint, KEY_CONTROL('G'), true },
    { "undo", NULL, "take back your last move", undo, KEY_CONTROL('U'), true },
    { "new", "[SIDE]", "start again, as white, black, random or both", new_game, KEY_CONTROL('N'),
      true },
    { "resign", NULL, "give up the game", resign, KEY_NONE, true },
    { "draw", NULL, "offer a draw", offer_draw, KEY_NONE, true },
    { "level", "[LEVEL]", "set the engine's level, or go to the next", set_level, KEY_CONTROL('E'),
      true },
    { "clock", "CLOCK", "start again with minutes+seconds, or unlimited", set_clock, KEY_NONE,
      false },
    { "setup", "[NAME]", "the array of new games of Tamerlane chess", set_array, KEY_NONE, false },
    { "load", "WHAT", "play on from a position, or a file's last game", play_paste, KEY_NONE,
      false },
    { "save", "[FILE]", "write the games", command_save, KEY_CONTROL('S'), false },
    { "view", NULL, "step through the game and analyse it", command_view, KEY_NONE, true },
    { "edit", NULL, "set up a position, from this one", command_edit, KEY_NONE, false },
    { "retry", NULL, "start a failed engine again", retry, KEY_CONTROL('R'), false },
    { 0 },
};
