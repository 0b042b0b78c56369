/* How a game stands: mate, stalemate and the draws. */
#ifndef TABIYA_CHESS_STATUS_H
#define TABIYA_CHESS_STATUS_H

#include "chess/position.h"

/* Every status but the first ends the game with no claim needed. */
enum chess_status {
    CHESS_PLAYING,
    CHESS_CHECKMATE,
    CHESS_STALEMATE,
    CHESS_INSUFFICIENT_MATERIAL,
    CHESS_FIVEFOLD_REPETITION,
    CHESS_SEVENTY_FIVE_MOVES,
};

/* `occurrences` is how often the position has stood on the board: 1 when there is no history. */
enum chess_status chess_status_of(const struct chess_position *pos, int occurrences);

/* As records spell it: "playing", "insufficient-material" and so on. */
const char *chess_status_name(enum chess_status status);

/* For people: "White to move", "Checkmate: Black wins" and so on. */
const char *chess_status_words(enum chess_status status, enum color turn);

/* The draws that a player may claim. */
static inline bool chess_can_claim_fifty_moves(const struct chess_position *pos)
{
    return pos->quiet_plies >= 100;
}

static inline bool chess_can_claim_repetition(int occurrences)
{
    return occurrences >= 3;
}

/* Whether `color` could not mate even with the opponent's help, judging by material alone. */
bool chess_cannot_mate(const struct chess_position *pos, enum color color);

#endif
