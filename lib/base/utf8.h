/* UTF-8, and the way into it from Windows-1252. */
#ifndef TABIYA_BASE_UTF8_H
#define TABIYA_BASE_UTF8_H

#include "base/buffer.h"

enum { UTF8_REPLACEMENT = 0xfffd };

/* The length of the well-formed sequence that starts `text`, with its value; 0 if there is none. */
size_t utf8_decode(struct text text, uint32_t *code);
void utf8_add(struct buffer *out, uint32_t code);

/* The code point that a UTF-16 surrogate pair stands for, or 0 if the two are no pair. */
uint32_t utf8_join_surrogates(uint32_t high, uint32_t low);

bool utf8_is_valid(struct text text);

/*
 * Appends `text` as UTF-8, reading it as Windows-1252, which covers Latin-1. If it is mostly
 * UTF-8 already, only its stray bytes are read that way.
 */
void utf8_add_repaired(struct buffer *out, struct text text);

/* `text` itself if it is valid, else its repaired form, which replaces what `scratch` held. */
struct text utf8_repaired(struct text text, struct buffer *scratch);

/* Appends `text` with U+FFFD for whatever a terminal could act on. Tabs and line feeds stay. */
void utf8_add_printable(struct buffer *out, struct text text);

/* Appends `text` in lower case and without accents on Latin letters, for matching names. */
void utf8_add_folded(struct buffer *out, struct text text);

/* The number of terminal columns that it takes. */
int utf8_columns(struct text text);

/* The longest start of `text` that fits in `columns`. */
struct text utf8_fit(struct text text, int columns);

#endif
