#include "screen/shared_commands.h"

#include "cli/config.h"
#include "cli/theme.h"
#include "screen/counsel.h"
#include "screen/tty.h"

static void flip(struct desk *desk, struct text operand)
{
    (void)operand;
    desk->view.flipped = !desk->view.flipped;
    if (desk->plain)
        desk_say(desk, "%s is at the bottom.",
                 board_view_is_turned(&desk->view) ? "Black" : "White");
}

static void tell_position(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct scene scene = desk_scene(desk);
    struct buffer text = { 0 };
    desk->rules->format(&scene.pos, &text);
    if (!desk->plain)
        tty_copy(buffer_text(&text));
    desk_tell(desk, &text);
}

/* By kind and square, which a screen reader says better than it does a diagram. */
static void tell_board(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct scene scene = desk_scene(desk);
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    const int count = desk_squares(desk, squares);
    struct buffer text = { 0 };
    for (int black = 0; black < 2; black++) {
        buffer_add(&text, black ? "\nBlack:" : "White:");
        for (struct look_man man = { 0, black }; man.kind < desk->look->kinds; man.kind++) {
            const char *name = desk->look->face(man).name;
            for (int i = 0; i < count; i++) {
                const struct diagram_name square =
                    diagram_square_name(&desk->view.board, squares[i]);
                const struct look_man there = desk->look->man_at(&scene.pos, squares[i]);
                if (there.kind == man.kind && there.black == man.black) {
                    buffer_printf(&text, "%s%s %s", name[0] ? " " : "", name, square.text);
                    name = "";
                }
            }
            buffer_add(&text, name[0] ? "" : ";");
        }
    }
    desk_tell(desk, &text);
}

static void tell_notes(struct desk *desk, struct text operand)
{
    (void)operand;
    struct buffer text = { 0 };
    if (desk->activity->calls->add_notes)
        desk->activity->calls->add_notes(desk, &text);
    buffer_add(&text, text.size > 0 ? "" : "There are no notes here.");
    desk_tell(desk, &text);
}

static void tell_moves(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct scene scene = desk_scene(desk);
    game_move moves[GAME_MAX_MOVES];
    const int count = scene.valid ? desk->rules->generate(&scene.pos, moves) : 0;
    struct buffer text = { 0 };
    buffer_printf(&text, "%d legal move%s%s", count, count == 1 ? "" : "s", count > 0 ? ":" : ".");
    for (int i = 0; i < count; i++) {
        buffer_add_char(&text, ' ');
        game_add_move(&text, desk->rules, &scene.pos, moves[i], GAME_NOTATION_SHORT);
    }
    desk_tell(desk, &text);
}

static void remember(struct desk *desk, const struct cli_option *option, const char *value)
{
    struct error err;
    if (config_store(desk->args, (struct setting_path){ 1, { option->name } }, value, &err) ==
        STATUS_OK)
        desk_say(desk, "%s: %s", option->name, value);
    else
        desk_complain(desk, "The %s is %s, but that cannot be remembered: %s.", option->name, value,
                      err.text);
}

int command_choose(struct desk *desk, const char *const *names, struct text operand)
{
    struct buffer text = { 0 };
    int index = 0;
    for (; names[index] && !text_is_any_case(operand, names[index]); index++)
        buffer_printf(&text, "%s%s",
                      index == 0         ? ""
                      : names[index + 1] ? ", "
                                         : " or ",
                      names[index]);
    if (!names[index])
        desk_complain(desk, "Give %s, not '%.*s'.", buffer_string(&text), TEXT_SHOWN(operand));
    buffer_release(&text);
    return names[index] ? index : -1;
}

/* With no operand it is the one after the present. */
static int choose(struct desk *desk, const char *const *names, int present, struct text operand)
{
    if (operand.size == 0)
        return names[present + 1] ? present + 1 : 0;
    return command_choose(desk, names, operand);
}

static void set_theme(struct desk *desk, struct text operand)
{
    struct error err;
    if (attire_set_theme(&desk->attire, desk->args, operand, &err) == STATUS_OK)
        remember(desk, &cli_theme_options[OPTION_THEME], desk->attire.theme_name);
    else
        desk_complain(desk, "%s.", err.text);
}

static void set_mode(struct desk *desk, struct text operand)
{
    const int mode = choose(desk, render_mode_names, (int)desk->attire.mode, operand);
    if (mode < 0)
        return;
    desk->attire.mode = (enum render_mode)mode;
    remember(desk, &cli_theme_options[OPTION_THEME_MODE], render_mode_names[mode]);
}

static void set_style(struct desk *desk, struct text operand)
{
    const struct cli_option *option = &cli_board_settings[OPTION_BOARD_STYLE];
    /* Turning back to the game's own style must not force that on the other games. */
    const bool usual = desk->attire.checkered != desk->look->board().plain;
    const int toggled = !usual                   ? BOARD_USUAL
                        : desk->attire.checkered ? BOARD_PLAIN
                                                 : BOARD_CHECKERED;
    const int style = operand.size > 0 ? command_choose(desk, option->choices, operand) : toggled;
    if (style < 0)
        return;
    desk->attire.checkered =
        style == BOARD_USUAL ? !desk->look->board().plain : style == BOARD_CHECKERED;
    remember(desk, option, option->choices[style]);
}

void command_setup(struct desk *desk, struct text operand)
{
    if (!desk->look->arrays) {
        desk_complain(desk, "There is one array in %s.", desk->rules->title);
        return;
    }
    const int array = choose(desk, desk->look->arrays, desk->array, operand);
    if (array < 0)
        return;
    desk->array = array;
    remember(desk, &cli_array_settings[OPTION_ARRAY], desk->look->arrays[array]);
}

static void set_think(struct desk *desk, struct text operand)
{
    const struct cli_option *option = &cli_think_settings[OPTION_THINK];
    struct buffer value = { 0 };
    struct error err;
    buffer_add_text(&value, operand);
    if (cli_check_value(option, buffer_string(&value), &err) == STATUS_OK) {
        text_to_int(operand, &desk->think_ms);
        remember(desk, option, buffer_string(&value));
    } else {
        desk_complain(desk, "think%s.", err.text);
    }
    buffer_release(&value);
}

static const char *key_name(int key, char room[8])
{
    static const char *const names[] = { "Up",  "Down", "Right", "Left", "Home",
                                         "End", "PgUp", "PgDn",  "Del",  "F1" };
    if (key >= KEY_UP)
        return names[key - KEY_UP];
    memcpy(room, (char[]){ '^', (char)(key + '@'), '\0' }, 3);
    return key == KEY_NONE ? "" : room;
}

void commands_add_help(struct buffer *out, const struct desk *desk)
{
    enum { NAME_COLUMNS = 19 };
    const struct command *command;
    for (int i = 0; (command = desk_command(desk, i)) != NULL; i++) {
        char room[8];
        const size_t start = out->size;
        if (!command->help)
            continue;
        buffer_printf(out, "%s %s", command->name, command->operand ? command->operand : "");
        buffer_add_repeated(out, " ", NAME_COLUMNS - (int)(out->size - start));
        if (!desk->plain)
            buffer_printf(out, "%-6s", key_name(command->key, room));
        buffer_printf(out, "%s\n", command->help);
    }
}

static void help(struct desk *desk, struct text operand)
{
    (void)operand;
    struct buffer text = { 0 };
    desk->helping = !desk->plain;
    if (!desk->plain)
        return;
    buffer_printf(&text, "%s\n", desk->activity->calls->usage);
    commands_add_help(&text, desk);
    text.size -= text.size > 0;
    desk_tell(desk, &text);
}

static void quit(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct activity_calls *calls = desk->activity->calls;
    if (!desk->warned_of_loss && calls->is_unsaved && calls->is_unsaved(desk)) {
        desk_complain(desk, "There are changes that were not saved. Use save FILE, or quit again.");
        desk->warned_of_loss = true;
        return;
    }
    desk_pop(desk);
}

static const struct command shared_commands[] = {
    { "flip", NULL, "turn the board round", flip, KEY_CONTROL('F'), true },
    { "lines", "[N]", "show the engine's N best lines, or none", command_lines, KEY_CONTROL('A'),
      true },
    { "preview", "[N]", "give a line in full, and mark its first move", command_preview,
      KEY_CONTROL('P'), false },
    { "fen", NULL, "give the position as text, and copy it", tell_position, KEY_CONTROL('K'),
      false },
    { "board", NULL, "say where every piece stands", tell_board, KEY_NONE, false },
    { "moves", NULL, "list the legal moves", tell_moves, KEY_NONE, false },
    { "notes", NULL, "give all of a long comment or lesson", tell_notes, KEY_NONE, false },
    { "theme", "[NAME]", "matte, aero, neon, brutal or your own", set_theme, KEY_CONTROL('T'),
      false },
    { "mode", "[MODE]", "auto, light or dark", set_mode, KEY_NONE, false },
    { "style", "[STYLE]", "a usual, plain or checkered board", set_style, KEY_NONE, false },
    { "setup", "[NAME]", "the array of new games of Tamerlane chess", command_setup, KEY_NONE,
      false },
    { "think", "MS", "time for an engine's move or hint; 0 for the usual", set_think, KEY_NONE,
      false },
    { "help", NULL, "list the commands", help, KEY_F1, true },
    { "quit", NULL, "leave", quit, KEY_CONTROL('Q'), true },
    { 0 },
};

static const struct command *find_in(const struct command *table, struct text name)
{
    while (table->name && !text_is_any_case(name, table->name))
        table++;
    return table->name ? table : NULL;
}

const struct command *desk_command(const struct desk *desk, int index)
{
    const struct command *own = desk->activity->calls->commands;
    for (const struct command *command = own; command->name; command++)
        if (index-- == 0)
            return command;
    for (const struct command *command = shared_commands; command->name; command++)
        if (!find_in(own, text_of(command->name)) && index-- == 0)
            return command;
    return NULL;
}

const struct command *commands_find(const struct desk *desk, struct text name)
{
    const struct command *own = find_in(desk->activity->calls->commands, name);
    return own ? own : find_in(shared_commands, name);
}
