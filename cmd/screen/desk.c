#include "screen/desk.h"

#include <stdio.h>

#include "chess/rules.h"
#include "screen/shared_commands.h"

enum { HINT_MS = 1000, LIVE_MS = 60000 };

PRINTF_LIKE(3, 0)
static void add_message(struct desk *desk, bool complaining, const char *format, va_list arguments)
{
    if (!desk->plain)
        buffer_clear(&desk->message);
    desk->complaining = complaining;
    const size_t start = desk->message.size;
    buffer_vprintf(&desk->message, format, arguments);
    /* The library's errors are clauses; here they stand alone. */
    char *first = desk->message.data + start;
    if (complaining && desk->message.size > start && *first >= 'a' && *first <= 'z')
        *first = (char)(*first - 'a' + 'A');
    buffer_add(&desk->message, desk->plain ? "\n" : "");
}

void desk_say(struct desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_message(desk, false, format, arguments);
    va_end(arguments);
}

void desk_complain(struct desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_message(desk, true, format, arguments);
    va_end(arguments);
}

void desk_tell(struct desk *desk, struct buffer *text)
{
    if (text->size > 0)
        desk_say(desk, "%s", buffer_string(text));
    buffer_release(text);
}

struct scene desk_scene(struct desk *desk)
{
    struct scene scene;
    desk->activity->calls->describe(desk, &scene);
    return scene;
}

static void forget_questions(struct desk *desk)
{
    hand_drop(&desk->hand);
    desk->wants_hint = desk->wants_lines = false;
}

void desk_push(struct desk *desk, struct activity *activity, const struct activity_calls *calls)
{
    *activity = (struct activity){ calls, desk->activity, desk->live_lines };
    desk->activity = activity;
    desk->hand.pointing = false;
    forget_questions(desk);
}

void desk_pop(struct desk *desk)
{
    struct activity *below = desk->activity->below;
    desk->live_lines = desk->activity->lines_below;
    struct error err;
    if (desk->activity->calls->close(desk, &err) != STATUS_OK) {
        desk_complain(desk, "%s", err.text);
        desk->status = EXIT_TROUBLE;
    }
    desk->activity = below;
    desk->hand.pointing = false;
    forget_questions(desk);
}

const struct command *desk_command(const struct desk *desk, int index)
{
    const struct command *const tables[] = { desk->activity->calls->commands, shared_commands };
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct command *command = tables[i]; command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

static const struct command *find_command(const struct desk *desk, struct text name)
{
    const struct command *command;
    for (int i = 0; (command = desk_command(desk, i)) != NULL; i++)
        if (text_is_any_case(name, command->name))
            break;
    return command;
}

static void ask_which(struct desk *desk)
{
    const struct scene scene = desk_scene(desk);
    struct buffer text = { 0 };
    buffer_add(&text, "Which?");
    for (int i = 0; i < desk->hand.choice_count; i++) {
        buffer_printf(&text, " %d ", i + 1);
        hand_add_choice(&text, &desk->hand, desk->look, &scene.pos, i);
        buffer_add_char(&text, ',');
    }
    buffer_add(&text, " or cancel.");
    desk_tell(desk, &text);
}

void desk_reach(struct desk *desk, game_move move)
{
    if (move != GAME_NO_MOVE) {
        forget_questions(desk);
        desk->activity->calls->move(desk, move);
    } else if (desk->hand.choice_count > 0 && desk->plain) {
        ask_which(desk);
    }
}

/* Whether the word is a move but for its promotion, which is then asked for. */
static bool lacks_promotion(struct desk *desk, const struct scene *scene, struct text word)
{
    char whole[GAME_MOVE_SIZE];
    struct error ignored;
    game_move move;
    if (!desk->look->promotion_suffix || word.size > GAME_MOVE_SIZE / 2)
        return false;
    while (text_drop(&word, "+") || text_drop(&word, "#"))
        continue;
    snprintf(whole, sizeof whole, "%.*s%s", (int)word.size, word.data,
             desk->look->promotion_suffix);
    if (desk->rules->parse_move(&scene->pos, text_of(whole), &move, &ignored) != STATUS_OK)
        return false;
    desk_reach(desk, hand_reach(&desk->hand, desk->look, &scene->pos,
                                desk->look->arrow(&scene->pos, move)));
    return true;
}

static void hear_move(struct desk *desk, struct text line)
{
    const struct scene scene = desk_scene(desk);
    struct game_position pos = scene.pos;
    struct text rest = line;
    struct error err;
    game_move move;
    struct buffer status = { 0 };
    if (!scene.movable) {
        desk->activity->calls->add_status(desk, &status);
        desk_complain(desk, "'%.*s' is no command, and no move can be made now. %s",
                      TEXT_SHOWN(line), buffer_string(&status));
    } else if (lacks_promotion(desk, &scene, line)) {
        return;
    } else if (game_take_move(desk->rules, &pos, &rest, &move, &err) > STATUS_END) {
        desk_complain(desk, "%s.", err.text);
    } else if (text_trim(rest).size > 0 || desk->rules->ply(&pos) == desk->rules->ply(&scene.pos) ||
               !game_is_legal(desk->rules, &scene.pos, move)) {
        desk_complain(desk, "'%.*s' is neither one move nor a command; try help.",
                      TEXT_SHOWN(line));
    } else {
        desk_reach(desk, move);
    }
    buffer_release(&status);
}

static void hear_choice(struct desk *desk, struct text line)
{
    const struct scene scene = desk_scene(desk);
    if (text_is_any_case(line, "cancel")) {
        hand_drop(&desk->hand);
        desk_say(desk, "No move was made.");
    } else {
        desk_reach(desk, hand_choose(&desk->hand, desk->look, &scene.pos, line));
    }
}

void desk_hear(struct desk *desk, struct text line)
{
    line = text_trim(line);
    struct text operand = line;
    const struct command *command = find_command(desk, text_take_word(&operand));
    if (line.size == 0)
        return;
    desk->warned_of_loss &= command && strcmp(command->name, "quit") == 0;
    if (command) {
        forget_questions(desk);
        command->run(desk, text_trim(operand));
    } else if (desk->hand.choice_count > 0) {
        hear_choice(desk, line);
    } else if (desk->activity->calls->hear) {
        desk->activity->calls->hear(desk, line);
    } else {
        hear_move(desk, line);
    }
}

void desk_show_hint(struct desk *desk, const struct game_position *pos, game_move move)
{
    struct buffer text = { 0 };
    buffer_add(&text, "Hint: ");
    game_add_move(&text, desk->rules, pos, move, GAME_NOTATION_SHORT);
    desk->hand.hinting = true;
    desk->hand.hint = desk->look->arrow(pos, move);
    desk_tell(desk, &text);
}

static void tell_lines(struct desk *desk)
{
    for (int i = 0; i < desk->adviser.news.count; i++) {
        struct buffer text = { 0 };
        buffer_printf(&text, "Line %d: ", i + 1);
        adviser_add_line(&text, &desk->adviser, i);
        desk_tell(desk, &text);
        adviser_add_motif(&text, &desk->adviser, i);
        desk_tell(desk, &text);
    }
}

/* With live lines on the screen, a hint is their first move as soon as they are deep enough. */
static bool consult(struct desk *desk)
{
    enum { HINT_DEPTH = 12 };
    const bool live = desk->live_lines > 0 && !desk->plain;
    const bool asked = desk->wants_hint || desk->wants_lines;
    const struct background_news *news = &desk->adviser.news;
    if (!live && !asked) {
        if (news->state != BACKGROUND_DONE)
            adviser_rest(&desk->adviser);
        return false;
    }
    const struct scene scene = desk_scene(desk);
    adviser_follow(&desk->adviser, &scene, live || desk->wants_lines ? desk->live_lines : 1,
                   live             ? LIVE_MS
                   : desk->think_ms ? desk->think_ms
                                    : HINT_MS);
    const bool deep = live && news->count > 0 && news->lines[0].depth >= HINT_DEPTH;
    if (!asked || (news->state == BACKGROUND_THINKING && !deep))
        return asked;
    if (news->state == BACKGROUND_FAILED)
        desk_complain(desk, "%s.", news->failure.text);
    else if (news->state == BACKGROUND_IDLE)
        desk_complain(desk, "There is nothing to analyse here.");
    else if (desk->wants_hint)
        desk_show_hint(desk, &desk->adviser.pos,
                       news->count > 0 ? news->lines[0].moves[0] : news->choice);
    else
        tell_lines(desk);
    desk->wants_hint = desk->wants_lines = false;
    return false;
}

/* A game goes on under a view of it, or the engine's flag would fall with its move in hand. */
static void tick_below(struct desk *desk)
{
    struct activity *top = desk->activity;
    while ((desk->activity = desk->activity->below) != NULL)
        if (desk->activity->calls->tick)
            desk->activity->calls->tick(desk);
    desk->activity = top;
}

bool desk_tick(struct desk *desk)
{
    tick_below(desk);
    const bool busy = desk->activity->calls->tick && desk->activity->calls->tick(desk);
    if ((desk->hand.holding || desk->hand.choice_count > 0) && !desk_scene(desk).movable)
        hand_drop(&desk->hand);
    return consult(desk) || busy;
}

int desk_squares(const struct desk *desk, struct diagram_square *out)
{
    const int all = diagram_squares(&desk->view.board, out);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (diagram_square_name(&desk->view.board, out[i]).text[0])
            out[count++] = out[i];
    return count;
}

bool desk_is_check(const struct desk *desk, const struct game_position *pos)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = desk->look->is_checked ? desk_squares(desk, squares) : 0; i-- > 0;)
        if (desk->look->is_checked(pos, squares[i]))
            return true;
    return false;
}

struct game_position desk_start(const struct desk *desk)
{
    struct game_position pos;
    if (desk->look->start_array)
        desk->look->start_array(&pos, desk->array);
    else
        desk->rules->start(&pos);
    return pos;
}

const struct opening *desk_opening(struct desk *desk, const struct scene *scene)
{
    enum { LONGEST_OPENING = 60 };
    struct error ignored;
    if (desk->rules != chess_rules() || !scene->valid ||
        (!desk->openings.items && openings_load_builtin(&desk->openings, &ignored) != STATUS_OK))
        return NULL;
    struct game_position pos = *scene->start;
    const struct opening *last = openings_find(&desk->openings, chess_of(&pos));
    for (int i = 0; i < scene->move_count && i < LONGEST_OPENING; i++) {
        desk->rules->play(&pos, scene->moves[i]);
        const struct opening *found = openings_find(&desk->openings, chess_of(&pos));
        last = found ? found : last;
    }
    return last;
}

void desk_add_hotspot(struct desk *desk, struct rect rect, const char *format, ...)
{
    if (desk->hotspot_count == DESK_MOST_HOTSPOTS)
        return;
    struct hotspot *spot = &desk->hotspots[desk->hotspot_count++];
    va_list arguments;
    va_start(arguments, format);
    spot->rect = rect;
    vsnprintf(spot->line, sizeof spot->line, format, arguments);
    va_end(arguments);
}
