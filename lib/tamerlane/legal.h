/* Where a piece may go, and the one test of legality. Inline, for the hot units. */
#ifndef TABIYA_TAMERLANE_LEGAL_H
#define TABIYA_TAMERLANE_LEGAL_H

#include "tamerlane/jump.h"
#include "tamerlane/sets.h"

/* The pieces that `us` could capture. */
ALWAYS_INLINE tam_set tam_prey(const struct tam_sets *sets, enum tam_side us)
{
    return sets->by_side[tam_other(us)] & ~sets->by_gait[TAM_AS_WAITING] & TAM_MAIN_BOARD;
}

/* The squares of the main board that are empty or hold such a piece. */
ALWAYS_INLINE tam_set tam_open_to(const struct tam_sets *sets, enum tam_side us)
{
    return TAM_MAIN_BOARD & ~(sets->by_side[us] | sets->by_gait[TAM_AS_WAITING]);
}

ALWAYS_INLINE tam_set tam_pawn_targets(const struct tam_position *pos, const struct tam_sets *sets,
                                       int from, enum tam_side us)
{
    const tam_set targets = (tam_forward(tam_only(from), us) & ~tam_occupied(sets)) |
                            (tam_pawn_reach(us, from) & tam_prey(sets, us));
    if (UNLIKELY(tam_kind_of(pos->squares[from]) == TAM_SECOND_RUN) &&
        tam_restart_is_barred(pos, us))
        return targets & ~tam_last_rank(us);
    return targets;
}

ALWAYS_INLINE tam_set tam_royal_targets(const struct tam_position *pos, const struct tam_sets *sets,
                                        int from, enum tam_side us)
{
    const enum tam_kind kind = tam_kind_of(pos->squares[from]);
    const int citadel = tam_citadel_of(kind == TAM_KING ? tam_other(us) : us);
    const tam_set refuge = kind == TAM_PRINCE || pos->squares[citadel] ? 0 : tam_only(citadel);
    return tam_reach(TAM_AS_ROYAL, from) & (tam_open_to(sets, us) | refuge);
}

/* Where the piece of `us` on `from` can go, with no regard to check, and apart from the swap. */
ALWAYS_INLINE tam_set tam_targets(const struct tam_position *pos, const struct tam_sets *sets,
                                  int from, enum tam_side us)
{
    const enum tam_gait gait = tam_gait_of(pos->squares[from]);
    if (gait == TAM_AS_PAWN)
        return tam_pawn_targets(pos, sets, from, us);
    if (gait == TAM_AS_ROYAL)
        return tam_royal_targets(pos, sets, from, us);
    if (UNLIKELY(gait == TAM_AS_WAITING))
        return tam_jump_targets(pos, sets, from);
    return tam_attacks(gait, from, tam_occupied(sets)) & tam_open_to(sets, us);
}

/* For a side in check: the pieces that the one on `from` could swap with. */
static inline tam_set tam_swap_partners(const struct tam_position *pos, const struct tam_sets *sets,
                                        int from)
{
    const enum tam_side us = tam_side_of(pos->squares[from]);
    if (tam_kind_of(pos->squares[from]) != TAM_KING || !tam_may_swap(pos, us))
        return 0;
    const tam_set stuck = sets->by_gait[TAM_AS_WAITING] |
                          (tam_has(tam_last_rank(us), from) ? sets->by_gait[TAM_AS_PAWN] : 0);
    return sets->by_side[us] & ~stuck & ~tam_only(from);
}

/* Whether the mover is in check once the move is complete. */
ALWAYS_INLINE bool tam_leaves_check(const struct tam_position *pos, const struct tam_sets *sets,
                                    game_move move, enum tam_side us)
{
    const struct tam_changes changes = tam_changes_of(pos, move);
    tam_set occupied = tam_occupied(sets);
    tam_set enemies = sets->by_side[tam_other(us)];
    tam_set royals = tam_pieces(sets, us, TAM_AS_ROYAL);
    for (int i = 0; i < changes.count; i++) {
        const tam_set square = tam_only(changes.squares[i]);
        occupied = changes.pieces[i] ? occupied | square : occupied & ~square;
        royals = tam_is_royal(changes.pieces[i]) ? royals | square : royals & ~square;
        enemies &= ~square;
    }
    return !tam_has_several(royals) && tam_attackers(sets, tam_first(royals), enemies, occupied);
}

/*
 * The pieces whose moves must be put to that test, or obey rules of their own: the royal ones, the
 * pinned, the waiting and those about to arrive. In check, it is all of them.
 */
ALWAYS_INLINE tam_set tam_suspects(const struct tam_sets *sets, enum tam_side us, bool *in_check)
{
    const tam_set royals = tam_pieces(sets, us, TAM_AS_ROYAL);
    tam_set suspects = royals | sets->by_gait[TAM_AS_WAITING] |
                       (sets->by_gait[TAM_AS_PAWN] & tam_rank_of(us, TAM_RANKS - 2));
    *in_check = false;
    if (LIKELY(!tam_has_several(royals) && (royals & TAM_MAIN_BOARD))) {
        const int square = tam_first(royals);
        const tam_set enemies = sets->by_side[tam_other(us)];
        *in_check =
            (enemies & tam_geometry[square].leaps) && (enemies & tam_leaping_to(sets, square));
        for (tam_set sliders = enemies & tam_aiming_at(sets, square); sliders;) {
            const tam_set shields = tam_path(tam_pop(&sliders), square) & tam_occupied(sets);
            *in_check |= !shields;
            suspects |= tam_has_several(shields) ? 0 : shields;
        }
    }
    return *in_check ? sets->by_side[us] : suspects & sets->by_side[us];
}

#endif
