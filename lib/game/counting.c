#include "game/counting.h"

void game_restate(const struct game_rules *rules, const struct game_position *pos,
                  struct text given, struct buffer *out)
{
    if (rules->counting->restate)
        rules->counting->restate(pos, given, out);
    else
        rules->format(pos, out);
}

void game_restate_after(const struct game_rules *rules, const struct game_position *pos,
                        game_move move, struct buffer *out)
{
    if (rules->counting->restate_after) {
        rules->counting->restate_after(pos, move, out);
        return;
    }
    struct game_position next = *pos;
    rules->play(&next, move);
    rules->format(&next, out);
}
