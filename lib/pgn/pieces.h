/* The piece letters of other languages. */
#ifndef TABIYA_PGN_PIECES_H
#define TABIYA_PGN_PIECES_H

#include "base/buffer.h"

enum pgn_pieces {
    PIECES_ENGLISH,
    PIECES_GERMAN,
    PIECES_FRENCH,
    PIECES_SPANISH,
    PIECES_ITALIAN,
    PIECES_DUTCH,
    PIECES_FIGURINE,
};

/* "en", "de" and so on, in the order above, then NULL. */
extern const char *const pgn_pieces_names[];

const char *pgn_pieces_language(enum pgn_pieces pieces);

/* Whether moves must go through pgn_add_in_english. Figurines are read without it. */
static inline bool pgn_pieces_are_foreign(enum pgn_pieces pieces)
{
    return pieces != PIECES_ENGLISH && pieces != PIECES_FIGURINE;
}

/* Each appends one or more moves with their piece letters exchanged. */
void pgn_add_in_english(struct buffer *out, struct text moves, enum pgn_pieces from);
void pgn_add_in_language(struct buffer *out, struct text moves, enum pgn_pieces to);

#endif
