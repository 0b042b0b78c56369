#include "chess/stats.h"

#include "chess/moves.h"
#include "chess/rules.h"

void CPU_TWIN(chess_tally)(const struct game_position *position, game_move played, uint64_t *totals)
{
    const struct chess_position *pos = chess_of(position);
    const chess_move move = (chess_move)played;
    const enum chess_move_kind kind = move_kind(move);
    totals[CHESS_CAPTURES] +=
        kind == MOVE_EN_PASSANT || board_has(pos->by_color[color_other(pos->turn)], move_to(move));
    totals[CHESS_EN_PASSANT] += kind == MOVE_EN_PASSANT;
    totals[CHESS_CASTLES] += kind == MOVE_CASTLING;
    totals[CHESS_PROMOTIONS] += kind == MOVE_PROMOTION;

    struct chess_position next = *pos;
    chess_play(&next, move);
    const bitboard checkers = chess_checkers(&next);
    if (LIKELY(!checkers))
        return;
    const int arrival = kind == MOVE_CASTLING ? castling_rook_target(move_from(move), move_to(move))
                                              : move_to(move);
    totals[CHESS_CHECKS]++;
    if (board_has_several(checkers))
        totals[CHESS_DOUBLE_CHECKS]++;
    else if (checkers != board_of(arrival))
        totals[CHESS_DISCOVERED_CHECKS]++;
    totals[CHESS_CHECKMATES] += !chess_can_move(&next);
}
