#include "screen/edit.h"
#include "screen/shared_commands.h"

void edit_load(struct desk *desk, struct text text)
{
    struct game_position pos;
    struct error err;
    if (desk->look->parse_any(&pos, text, &err) == STATUS_OK)
        edit_change(desk, &pos);
    else
        desk_complain(desk, "%s.", err.text);
}

static void undo(struct desk *desk, struct text operand)
{
    (void)operand;
    if (edit_of(desk)->step == 0)
        desk_complain(desk, "There is nothing to undo.");
    else
        edit_of(desk)->step--;
}

static void redo(struct desk *desk, struct text operand)
{
    (void)operand;
    if (edit_of(desk)->step == edit_of(desk)->last_step)
        desk_complain(desk, "There is nothing to redo.");
    else
        edit_of(desk)->step++;
}

static void clear(struct desk *desk, struct text operand)
{
    (void)operand;
    struct game_position pos = *edit_present(desk);
    look_clear(desk->look, &pos);
    edit_change(desk, &pos);
}

static void reset(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct game_position pos = desk_start(desk);
    edit_change(desk, &pos);
}

static void turn(struct desk *desk, struct text operand)
{
    static const char *const sides[] = { "white", "black", NULL };
    struct game_position pos = *edit_present(desk);
    const int black = operand.size > 0 ? command_choose(desk, sides, operand)
                                       : !game_is_blacks_ply(desk->rules, desk->rules->ply(&pos));
    if (black < 0)
        return;
    desk->look->set_turn(&pos, black);
    edit_change(desk, &pos);
}

static void rights(struct desk *desk, struct text operand)
{
    struct game_position pos = *edit_present(desk);
    struct error err;
    if (!desk->look->set_rights)
        desk_complain(desk, "A position of %s has only its pieces and its turn.",
                      desk->rules->title);
    else if (desk->look->set_rights(&pos, operand, &err) != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
    else
        edit_change(desk, &pos);
}

const struct command edit_commands[] = {
    { "undo", NULL, "take back a change", undo, KEY_CONTROL('U'), true },
    { "redo", NULL, "make it again", redo, KEY_CONTROL('R'), true },
    { "clear", NULL, "empty the board", clear, KEY_NONE, true },
    { "reset", NULL, "set up the start of a game", reset, KEY_NONE, true },
    { "turn", "[SIDE]", "set who is to move", turn, KEY_NONE, true },
    { "rights", "TEXT", "castling and en passant, as in KQ e6; or swaps", rights, KEY_NONE, false },
    { "load", "POSITION", "set up this position; pasting does too", edit_load, KEY_NONE, false },
    { "view", NULL, "analyse the position", command_view, KEY_NONE, true },
    { "play", "[SIDE]", "play the engine from it", command_play, KEY_NONE, true },
    { 0 },
};
