#include "game/analysis.h"

enum status analysis_position(const struct game_rules *rules,
                              const struct analysis_request *request, struct game_position *pos,
                              struct error *err)
{
    const struct game_ending ending =
        game_ending_after(rules, request->start, request->moves, request->move_count, pos);
    return game_may_go_on(ending)
               ? STATUS_OK
               : error_set(err, STATUS_INVALID, "the game is over (%s)", ending.status);
}
