/* Positions as text: BOARD SIDE SWAPS CITADELS SETUP. */
#ifndef TABIYA_TAMERLANE_TEXT_H
#define TABIYA_TAMERLANE_TEXT_H

#include "tamerlane/position.h"

/* Whether the text has the form of a position, be it a good one or not. */
bool tam_is_likely(struct text text);

/* Reads any placement that fits the form, or "startpos". */
MUST_USE enum status tam_parse(struct tam_position *pos, struct text text, struct error *err);

/* Whether the rules allow the position. If not, the error has every reason. */
MUST_USE enum status tam_validate(const struct tam_position *pos, struct error *err);

/* Whether the text of a position can have this piece in this citadel. */
bool tam_fits_citadel(tam_piece piece, int citadel);

/* The values of the SWAPS field, in the order of their bits, ending in NULL. */
extern const char *const tam_swaps_names[];

void tam_add_position(struct buffer *out, const struct tam_position *pos);

#endif
