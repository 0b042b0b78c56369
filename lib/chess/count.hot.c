#include "chess/count.h"

#include "chess/count_replies.h"
#include "chess/moves.h"
#include "chess/play.h"

ALWAYS_INLINE int count_replies(const struct chess_position *pos, const chess_move *moves,
                                const chess_move *end, const enum color us)
{
    int count = 0;
    for (; moves < end; moves++) {
        struct chess_position next = *pos;
        chess_play_as(&next, *moves, us);
        count += count_moves(&next, color_other(us));
    }
    return count;
}

ALWAYS_INLINE int count_two_plies(const struct chess_position *pos, const enum color us)
{
    chess_move moves[CHESS_MAX_MOVES];
    chess_move *end = moves;
    const struct chess_duties duties = chess_duties_of(pos, us);
    int count = 0;
    /* There are too few ways out of check to repay a survey. */
    if (UNLIKELY(duties.checkers))
        end += chess_generate(pos, moves);
    else
        count = count_easy_replies(pos, &duties, &end, us);
    return count + count_replies(pos, moves, end, us);
}

static NEVER_INLINE int count_two_plies_white(const struct chess_position *pos)
{
    return count_two_plies(pos, WHITE);
}

static NEVER_INLINE int count_two_plies_black(const struct chess_position *pos)
{
    return count_two_plies(pos, BLACK);
}

ALWAYS_INLINE uint64_t count_deeper(const struct chess_position *pos, int depth,
                                    const enum color us)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int move_count = chess_generate(pos, moves);
    uint64_t count = 0;
    for (int i = 0; i < move_count; i++) {
        struct chess_position next = *pos;
        chess_play_as(&next, moves[i], us);
        if (depth > 3)
            count += chess_count(&next, depth - 1);
        else
            count += us == WHITE ? count_two_plies_black(&next) : count_two_plies_white(&next);
    }
    return count;
}

uint64_t CPU_TWIN(chess_count)(const struct chess_position *pos, int depth)
{
    const bool white = pos->turn == WHITE;
    if (depth == 2)
        return white ? count_two_plies_white(pos) : count_two_plies_black(pos);
    if (depth == 1)
        return count_moves(pos, pos->turn);
    return white ? count_deeper(pos, depth, WHITE) : count_deeper(pos, depth, BLACK);
}
