/* Positions as text: FEN, X-FEN, Shredder-FEN and the position part of EPD. */
#ifndef TABIYA_CHESS_FEN_H
#define TABIYA_CHESS_FEN_H

#include "base/buffer.h"
#include "chess/castling.h"
#include "chess/validate.h"

enum { FEN_MAX_COUNTER = 1000000 };

/* A counter as it is written: play may take it past the most that can be read back. */
static inline uint32_t fen_counter(uint32_t value)
{
    return value < FEN_MAX_COUNTER ? value : FEN_MAX_COUNTER;
}

/* Zeroed, it detects Chess960 and takes only possible positions. */
struct fen_options {
    enum chess_variant variant;
    enum chess_rigor rigor;
};

/*
 * Reads, repairs and validates a position, or "startpos". Fields may be missing from the end,
 * and "moves ..." may follow, as in UCI.
 * `operations`, if not null, is set to the EPD operations that follow, which borrow from `text`.
 */
MUST_USE enum status fen_parse(struct chess_position *pos, struct text text,
                               struct fen_options options, struct text *operations,
                               struct warnings *warnings, struct error *err);

/* Whether `text` starts like a position, good or bad, rather than like a file name or a game. */
bool fen_is_likely(struct text text);

/* Append the six fields of FEN, or the four of EPD. */
void fen_add(struct buffer *out, const struct chess_position *pos);
void fen_add_epd(struct buffer *out, const struct chess_position *pos);

#endif
