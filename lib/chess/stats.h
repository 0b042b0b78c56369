/* The kinds of move that the Chess Programming Wiki's perft tables count. */
#ifndef TABIYA_CHESS_STATS_H
#define TABIYA_CHESS_STATS_H

#include "base/cpu.h"
#include "game/counting.h"

enum chess_statistic {
    CHESS_CAPTURES, /* en passant included */
    CHESS_EN_PASSANT,
    CHESS_CASTLES,
    CHESS_PROMOTIONS,
    CHESS_CHECKS,            /* of any kind, mates included */
    CHESS_DISCOVERED_CHECKS, /* by one piece, which has not moved */
    CHESS_DOUBLE_CHECKS,
    CHESS_CHECKMATES,
    CHESS_STATISTICS,
};

/* The `tally` of struct game_counting. */
CPU_DECLARE(void, chess_tally, (const struct game_position *pos, game_move move, uint64_t *totals));

#endif
