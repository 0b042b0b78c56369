/* Numeric annotation glyphs, and the symbols that people write for them. */
#ifndef TABIYA_PGN_GLYPH_H
#define TABIYA_PGN_GLYPH_H

#include "base/text.h"

enum pgn_glyph {
    GLYPH_GOOD = 1,
    GLYPH_MISTAKE = 2,
    GLYPH_BRILLIANT = 3,
    GLYPH_BLUNDER = 4,
    GLYPH_INTERESTING = 5,
    GLYPH_DUBIOUS = 6,
    GLYPH_HIGHEST = 255,
};

/* Whether it is one of the six that judge a move, and have a suffix such as "?!". */
static inline bool pgn_glyph_is_suffix(int glyph)
{
    return glyph >= GLYPH_GOOD && glyph <= GLYPH_DUBIOUS;
}

const char *pgn_glyph_suffix(int glyph);

/* Removes the longest symbol that `rest` starts with, and returns its glyph; 0 if there is none. */
int pgn_take_glyph_symbol(struct text *rest);

/* Whether the text is one or more symbols and nothing else. */
bool pgn_is_glyph_symbols(struct text text);

#endif
