#include "pgn/glyph.h"

#include "base/attributes.h"

/* The first six are in the order of their numbers. Past 139 the numbers are ChessBase's. */
static const struct {
    const char *symbol;
    int glyph;
} symbols[] = {
    { "!", 1 },    { "?", 2 },     { "!!", 3 },   { "??", 4 },    { "!?", 5 },   { "?!", 6 },
    { "‼", 3 },    { "⁇", 4 },     { "⁉", 5 },    { "⁈", 6 },     { "!!!", 3 },  { "???", 4 },
    { "□", 7 },    { "=", 10 },    { "∞", 13 },   { "~", 13 },    { "+=", 14 },  { "+/=", 14 },
    { "⩲", 14 },   { "=+", 15 },   { "=/+", 15 }, { "⩱", 15 },    { "+/-", 16 }, { "+/−", 16 },
    { "+/–", 16 }, { "±", 16 },    { "-/+", 17 }, { "−/+", 17 },  { "–/+", 17 }, { "∓", 17 },
    { "+-", 18 },  { "+−", 18 },   { "+–", 18 },  { "-+", 19 },   { "−+", 19 },  { "–+", 19 },
    { "+--", 20 }, { "++--", 20 }, { "--+", 21 }, { "--++", 21 }, { "⨀", 22 },   { "⊙", 22 },
    { "○", 26 },   { "⟳", 32 },    { "↑↑", 32 },  { "↑", 36 },    { "→", 40 },   { "->", 40 },
    { "=/∞", 44 }, { "=∞", 44 },   { "⯹", 44 }, { "⇆", 132 },   { "⇄", 132 },  { "⊕", 138 },
    { "⨁", 138 },  { "∆", 140 },   { "Δ", 140 },  { "∇", 141 },   { "⌓", 142 },  { "≥", 142 },
    { ">=", 142 }, { "≤", 143 },   { "<=", 143 }, { "RR", 145 },  { "N", 146 },  { "TN", 146 },
};

const char *pgn_glyph_suffix(int glyph)
{
    return symbols[glyph - 1].symbol;
}

int pgn_take_glyph_symbol(struct text *rest)
{
    /* This is asked of every part of a move, and few symbols start as any of those does. */
    if (rest->size == 0 || char_is_digit(rest->data[0]) ||
        (char_is_letter(rest->data[0]) && !char_is_in(rest->data[0], "NRT")))
        return 0;
    int glyph = 0;
    size_t longest = 0;
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        const char *symbol = symbols[i].symbol;
        if (symbol[0] == rest->data[0] && strlen(symbol) > longest && text_starts(*rest, symbol)) {
            longest = strlen(symbol);
            glyph = symbols[i].glyph;
        }
    }
    *rest = text_after(*rest, longest);
    return glyph;
}

bool pgn_is_glyph_symbols(struct text text)
{
    for (size_t i = 0; i < text.size; i++)
        if (char_is_digit(text.data[i]))
            return false;
    while (pgn_take_glyph_symbol(&text))
        if (text.size == 0)
            return true;
    return false;
}
