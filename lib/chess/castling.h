/* The castling field of FEN, X-FEN and Shredder-FEN, and what it says about Chess960. */
#ifndef TABIYA_CHESS_CASTLING_H
#define TABIYA_CHESS_CASTLING_H

#include "base/error.h"
#include "base/text.h"
#include "chess/position.h"

enum chess_variant {
    /*
     * Chess960 if a right needs it and all of them fit one Chess960 game, or are given as files.
     * Otherwise ordinary chess, in which rights that do not fit are stale.
     */
    CHESS_VARIANT_DETECT,
    /* The same where Chess960 would normally be declared, so that KQkq needs both sides to fit. */
    CHESS_VARIANT_UNDECLARED,
    /* As the first, but for composed positions: each side's rights need only fit its own rank. */
    CHESS_VARIANT_COMPOSED,
    CHESS_VARIANT_STANDARD,
    CHESS_VARIANT_960,
};

/* Sets `castling` and `chess960` for the pieces in `pos`. chess_repair drops the stale rights. */
MUST_USE enum status chess_parse_castling(struct chess_position *pos, struct text field,
                                          enum chess_variant variant, struct error *err);

/* Writes up to four characters and returns the end: KQkq, or a file where that would not do. */
char *chess_write_castling(const struct chess_position *pos, char *out);

#endif
