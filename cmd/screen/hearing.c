#include "screen/hearing.h"

#include <stdio.h>

#include "screen/shared_commands.h"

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
        desk_forget_questions(desk);
        desk->warned_of_loss = false;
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
    hand_drop(&desk->hand);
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
    const struct command *command = commands_find(desk, text_take_word(&operand));
    if (line.size == 0)
        return;
    desk->warned_of_loss &= command && strcmp(command->name, "quit") == 0;
    if (command) {
        desk_forget_questions(desk);
        command->run(desk, text_trim(operand));
    } else if (desk->hand.choice_count > 0) {
        hear_choice(desk, line);
    } else if (desk->activity->calls->hear) {
        desk->activity->calls->hear(desk, line);
    } else {
        hear_move(desk, line);
    }
}
