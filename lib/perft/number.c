#include "perft/number.h"

struct text perft_take_number(struct text *rest)
{
    const char *start = rest->data;
    const size_t leading = text_take_digits(rest).size;
    while (leading > 0 && leading <= 3 && rest->size > 0 && char_is_in(rest->data[0], ",_'")) {
        struct text after = text_after(*rest, 1);
        if (text_take_digits(&after).size != 3)
            break;
        *rest = after;
    }
    return text_between(start, rest->data);
}

bool perft_to_count(struct text text, uint64_t *count)
{
    const struct text number = perft_take_number(&text);
    *count = 0;
    for (size_t i = 0; i < number.size; i++)
        if (char_is_digit(number.data[i]) &&
            (__builtin_mul_overflow(*count, 10, count) ||
             __builtin_add_overflow(*count, (uint64_t)(number.data[i] - '0'), count)))
            return false;
    return number.size > 0 && text.size == 0;
}
