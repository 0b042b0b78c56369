/* Judging a position that was typed, edited or read: what to repair, warn of, or refuse. */
#ifndef TABIYA_CHESS_VALIDATE_H
#define TABIYA_CHESS_VALIDATE_H

#include "base/error.h"
#include "chess/position.h"

enum chess_rigor {
    CHESS_POSSIBLE,  /* refuse what is unplayable, and a check by more than two pieces */
    CHESS_PLAYABLE,  /* refuse only what the rules cannot work with; warn of the rest */
    CHESS_ANY_BOARD, /* refuse nothing: for editing and drawing */
};

/*
 * Drops castling rights and an en passant square that the board does not bear out, with a warning.
 * The square behind a pawn that has just stepped twice but cannot be taken goes silently, since
 * the FEN standard asks for it.
 */
void chess_repair(struct chess_position *pos, struct warnings *warnings);

/* Whether the board looks as if the last move was a pawn's double step over `square`. */
bool chess_has_just_crossed(const struct chess_position *pos, int square);

/* The error names every reason. Material that no game can reach is only a warning. */
MUST_USE enum status chess_validate(const struct chess_position *pos, enum chess_rigor rigor,
                                    struct warnings *warnings, struct error *err);

#endif
