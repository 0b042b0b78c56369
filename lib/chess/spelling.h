/* What the text of a move says, before any position is consulted. */
#ifndef TABIYA_CHESS_SPELLING_H
#define TABIYA_CHESS_SPELLING_H

#include "base/text.h"
#include "chess/board.h"

enum chess_spelled { SPELLED_MOVE, SPELLED_SHORT_CASTLING, SPELLED_LONG_CASTLING, SPELLED_NULL };

struct chess_spelling {
    enum chess_spelled kind;
    enum piece piece;     /* NO_PIECE where two squares stand for whichever piece is there */
    enum piece promotion; /* NO_PIECE if none is named */
    bitboard origins;     /* the squares that the text allows */
    bitboard targets;
    bool maybe_bishop; /* a leading "b" was read as a file, but some write bishops so */
};

/* False if the text is no move in any spelling that we know. */
bool chess_read_spelling(struct text text, struct chess_spelling *spelling);

#endif
