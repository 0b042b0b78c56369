/* A range of whole numbers as people type it: "5", "10-20", "10..20", "10-", "-20", "10+". */
#ifndef TABIYA_BASE_RANGE_H
#define TABIYA_BASE_RANGE_H

#include "base/text.h"

/* Both ends are included. */
struct range {
    int64_t low;
    int64_t high;
};

/* False for anything else, and for a range that holds nothing. A dash is never a minus sign. */
bool range_parse(struct text text, struct range *range);

static inline bool range_holds(struct range range, int64_t value)
{
    return value >= range.low && value <= range.high;
}

static inline bool range_covers(struct range range, struct range part)
{
    return part.low >= range.low && part.high <= range.high;
}

#endif
