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

void look_clear(const struct game_look *look, struct game_position *pos)
{
    const struct diagram_board board = look->board();
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = diagram_used_squares(&board, squares); i-- > 0;)
        look->put(pos, squares[i], (struct look_man){ LOOK_EMPTY, false });
}
