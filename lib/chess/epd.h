/* The operations that follow the position in an EPD line: `bm Nf3; id "test 1";`. */
#ifndef TABIYA_CHESS_EPD_H
#define TABIYA_CHESS_EPD_H

#include "base/buffer.h"
#include "chess/position.h"

struct epd_operation {
    struct text name;
    struct text operands; /* as written, quotes included */
};

/* Removes the next operation from `rest`. False when there is none. */
bool epd_take_operation(struct text *rest, struct epd_operation *operation);

/* The operands without their quotes, if they are one quoted string. */
struct text epd_unquoted(struct text operands);

/* Appends ` name operands;`. */
void epd_add_operation(struct buffer *out, struct epd_operation operation);

/* Appends `hmvc` and `fmvn`, each only if it differs from what a reader would assume. */
void epd_add_counters(struct buffer *out, const struct chess_position *pos);

/* Whether the operation is one of those two, which a position holds for itself. */
static inline bool epd_is_counter(struct text name)
{
    return text_is(name, "hmvc") || text_is(name, "fmvn");
}

#endif
