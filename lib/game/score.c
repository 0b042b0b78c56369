#include "game/score.h"

bool score_set(struct score *score, enum score_kind kind, int64_t value)
{
    if (value < -SCORE_MAX_VALUE || value > SCORE_MAX_VALUE)
        return false;
    *score = (struct score){ kind, (int32_t)value };
    return true;
}

bool score_parse(struct text text, struct score *score)
{
    int64_t value;
    if (text_take(&text, "#"))
        return text_to_int(text, &value) && score_set(score, SCORE_MATE, value);
    return text_to_fixed(text, 2, &value) && score_set(score, SCORE_CENTIPAWNS, value);
}

void score_add(struct buffer *out, struct score score)
{
    if (score.kind == SCORE_MATE) {
        buffer_add_char(out, '#');
        buffer_add_int(out, score.value);
    } else {
        buffer_add_fixed(out, score.value, 2, 1);
    }
}

void score_add_json(struct buffer *out, struct score score)
{
    buffer_add(out, score.kind == SCORE_MATE ? "{\"mate\":" : "{\"cp\":");
    buffer_add_int(out, score.value);
    buffer_add_char(out, '}');
}

void score_add_signed(struct buffer *out, struct score score)
{
    if (score.kind == SCORE_MATE) {
        score_add(out, score);
        return;
    }
    if (score.value > 0)
        buffer_add_char(out, '+');
    buffer_add_fixed(out, score.value, 2, 2);
}
