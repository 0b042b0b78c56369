#include "render/look.h"

/* The rules judge a position by its text. */
enum status look_judge(const struct game_look *look, const struct game_position *pos,
                       struct error *err)
{
    struct game_position read;
    struct buffer text = { 0 };
    look->rules()->format(pos, &text);
    const enum status status = look->rules()->parse(&read, buffer_text(&text), NULL, err);
    buffer_release(&text);
    return status;
}
