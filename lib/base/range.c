#include "base/range.h"

bool range_parse(struct text text, struct range *range)
{
    const struct text low = text_take_digits(&text);
    const bool spans = text_take(&text, "-") || text_take(&text, "..") ||
                       (text_is(text, "+") && text_take(&text, "+"));
    const struct text high = spans ? text_take_digits(&text) : low;
    *range = (struct range){ 0, INT64_MAX };
    return text.size == 0 && low.size + high.size > 0 &&
           (low.size == 0 || text_to_int(low, &range->low)) &&
           (high.size == 0 || text_to_int(high, &range->high)) && range->low <= range->high;
}
