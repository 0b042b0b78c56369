#include "tamerlane/jump.h"

/* Whether the piece on `target` has no move once the pawn from `from` has landed. */
static bool is_immobile(const struct tam_position *pos, const struct tam_sets *sets, int target,
                        int from, int landing)
{
    const tam_piece piece = pos->squares[target];
    const enum tam_side side = tam_side_of(piece);
    /* Any pawn that may move at all can capture the newcomer. */
    if (tam_is_pawn(piece))
        return tam_kind_of(piece) == TAM_SECOND_RUN && tam_has(tam_last_rank(side), landing) &&
               tam_restart_is_barred(pos, side);
    const tam_set occupied = (tam_occupied(sets) & ~tam_only(from)) | tam_only(landing);
    const tam_set closed = (sets->by_side[side] | sets->by_gait[TAM_AS_WAITING]) &
                           ~(tam_only(from) | tam_only(landing));
    return !(tam_attacks(tam_gait_of(piece), target, occupied) & ~closed);
}

tam_set tam_jump_targets(const struct tam_position *pos, const struct tam_sets *sets, int from)
{
    const enum tam_side us = tam_side_of(pos->squares[from]);
    const tam_set enemies = sets->by_side[tam_other(us)] & TAM_MAIN_BOARD;
    const tam_set behind = tam_forward(enemies, tam_other(us));
    const tam_set allowed = ~(sets->by_gait[TAM_AS_ROYAL] | sets->by_gait[TAM_AS_WAITING]);
    tam_set landings = tam_west(behind) & tam_east(behind) & allowed;
    for (tam_set lone = (tam_west(behind) ^ tam_east(behind)) & allowed; lone;) {
        const int landing = tam_pop(&lone);
        if (is_immobile(pos, sets, tam_first(tam_pawn_reach(us, landing) & enemies), from, landing))
            landings |= tam_only(landing);
    }
    return landings;
}
