/* A position with the keys of those before it, which the repetition rules need. */
#ifndef TABIYA_CHESS_HISTORY_H
#define TABIYA_CHESS_HISTORY_H

#include "chess/status.h"

/* Nothing further back can matter: by then the 75-move rule has ended the game. */
enum { CHESS_HISTORY_PLIES = 150 };

/* It holds no pointers, so it may be copied. */
struct chess_history {
    struct chess_position pos;
    uint32_t reversible_plies; /* since the last capture, pawn move or null move, or the start */
    uint64_t keys[CHESS_HISTORY_PLIES]; /* a ring, filled at `reversible_plies` */
};

void chess_history_start(struct chess_history *history, const struct chess_position *pos);
void chess_history_play(struct chess_history *history, chess_move move);

/* How often the position has stood on the board, this time included. */
int chess_history_occurrences(const struct chess_history *history);

static inline enum chess_status chess_history_status(const struct chess_history *history)
{
    return chess_status_of(&history->pos, chess_history_occurrences(history));
}

/* By threefold repetition or the fifty-move rule. */
static inline bool chess_history_can_claim_draw(const struct chess_history *history)
{
    return chess_can_claim_fifty_moves(&history->pos) ||
           chess_can_claim_repetition(chess_history_occurrences(history));
}

#endif
