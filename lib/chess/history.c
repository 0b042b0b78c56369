#include "chess/history.h"

#include "chess/moves.h"

void chess_history_start(struct chess_history *history, const struct chess_position *pos)
{
    history->pos = *pos;
    history->reversible_plies = 0;
}

void chess_history_play(struct chess_history *history, chess_move move)
{
    history->keys[history->reversible_plies++ % CHESS_HISTORY_PLIES] = chess_key(&history->pos);
    chess_play(&history->pos, move);
    if (history->pos.quiet_plies == 0 || move == CHESS_NULL_MOVE)
        history->reversible_plies = 0;
}

int chess_history_occurrences(const struct chess_history *history)
{
    const uint64_t key = chess_key(&history->pos);
    const uint32_t known = history->reversible_plies;
    int occurrences = 1;
    for (uint32_t back = 2; back <= known && back <= CHESS_HISTORY_PLIES; back += 2)
        occurrences += history->keys[(known - back) % CHESS_HISTORY_PLIES] == key;
    return occurrences;
}
