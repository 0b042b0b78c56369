/* Counts as other people write them. */
#ifndef TABIYA_PERFT_NUMBER_H
#define TABIYA_PERFT_NUMBER_H

#include "base/text.h"

/* Removes the digits at the front of `rest`, with any commas or the like between their thousands.
 */
struct text perft_take_number(struct text *rest);

/* Whether the whole text is such a number, and fits. */
bool perft_to_count(struct text text, uint64_t *count);

#endif
