#include "screen/counsel.h"

enum { HINT_MS = 1000, LIVE_MS = 60000, USUAL_LINES = 3 };

static void mark_hint(struct desk *desk, const struct game_position *pos, game_move move)
{
    desk->hand.hinting = true;
    desk->hand.hint = desk->look->arrow(pos, move);
}

void counsel_show_hint(struct desk *desk, const struct game_position *pos, game_move move)
{
    struct buffer text = { 0 };
    buffer_add(&text, "Hint: ");
    game_add_move(&text, desk->rules, pos, move, GAME_NOTATION_SHORT);
    mark_hint(desk, pos, move);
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

/* A script cannot see that its question went unanswered, except by the exit status. */
static void tell_failure(struct desk *desk)
{
    const char *failure = desk->adviser.news.failure.text;
    desk_complain(desk, "%s.", failure);
    if (!desk->attended)
        desk_put_on_record(desk, EXIT_TROUBLE, "%s", failure);
    adviser_rest(&desk->adviser);
}

/* With live lines on the screen, a hint is their first move as soon as they are deep enough. */
bool counsel_tick(struct desk *desk)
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
        tell_failure(desk);
    else if (news->state == BACKGROUND_IDLE)
        desk_complain(desk, "There is nothing to analyse here.");
    else if (desk->wants_hint)
        counsel_show_hint(desk, &desk->adviser.pos,
                          news->count > 0 ? news->lines[0].moves[0] : news->choice);
    else
        tell_lines(desk);
    desk->wants_hint = desk->wants_lines = false;
    return false;
}

void command_hint(struct desk *desk, struct text operand)
{
    (void)operand;
    desk->wants_hint = desk_scene(desk).movable;
    if (!desk->wants_hint)
        desk_complain(desk, "A hint is for when you are to move.");
    else if (!desk->plain)
        desk_say(desk, "Thinking of a hint...");
}

void command_lines(struct desk *desk, struct text operand)
{
    int64_t count = desk->live_lines > 0 && !desk->plain ? 0 : USUAL_LINES;
    if (operand.size > 0 &&
        (!text_to_int(operand, &count) || count < 0 || count > BACKGROUND_MOST_LINES)) {
        desk_complain(desk, "There can be 0 to %d lines.", BACKGROUND_MOST_LINES);
        return;
    }
    desk->live_lines = (int)count;
    desk->wants_lines = desk->plain && count > 0;
    if (desk->adviser.news.state == BACKGROUND_FAILED)
        adviser_rest(&desk->adviser);
}

const struct analysis_line *counsel_line(struct desk *desk, struct text number)
{
    const struct background_news *news = &desk->adviser.news;
    const struct scene scene = desk_scene(desk);
    uint64_t place = 1;
    if (!adviser_is_about(&desk->adviser, &scene) || news->count == 0) {
        desk_complain(desk, "There are no lines yet; ask for them with lines.");
        return NULL;
    }
    if (number.size > 0 &&
        (!text_to_uint(number, &place) || place < 1 || place > (uint64_t)news->count)) {
        desk_complain(desk, "The lines are 1 to %d.", news->count);
        return NULL;
    }
    return &news->lines[place - 1];
}

void command_preview(struct desk *desk, struct text operand)
{
    const struct analysis_line *line = counsel_line(desk, operand);
    struct buffer text = { 0 };
    if (!line || line->length == 0)
        return;
    mark_hint(desk, &desk->adviser.pos, line->moves[0]);
    const int index = (int)(line - desk->adviser.news.lines);
    adviser_add_line(&text, &desk->adviser, index);
    buffer_add_char(&text, '\n');
    adviser_add_motif(&text, &desk->adviser, index);
    text.size = text_trim(buffer_text(&text)).size;
    desk_tell(desk, &text);
}
