/* The order that people expect: any case, no accents, and "Round 2" before "Round 10". */
#ifndef TABIYA_BASE_NATURAL_H
#define TABIYA_BASE_NATURAL_H

#include "base/buffer.h"

/*
 * Appends bytes that compare under text_compare as the texts should. No key starts another, so
 * keys can be joined, and one can be reversed by flipping its bits. `scratch` is overwritten.
 */
void natural_add_key(struct buffer *out, struct text text, struct buffer *scratch);

#endif
