/*
 * What a lead is worth, given that the other king may reach the citadel. These few figures are set
 * by hand and serve every set of weights: they steer, so they must rise without a dip.
 */
#ifndef TABIYA_TAMERLANE_LEAD_H
#define TABIYA_TAMERLANE_LEAD_H

#include "tamerlane/terms.h"

enum { TAM_WHOLE_LEAD = 256 };

static inline int tam_phase_of(int force)
{
    return force < TAM_FULL_PHASE ? force : TAM_FULL_PHASE;
}

/* The square of the side's king, or TAM_NO_SQUARE. */
static inline int tam_king_of(const struct tam_position *pos, const struct tam_sets *sets,
                              enum tam_side side)
{
    for (tam_set royals = tam_pieces(sets, side, TAM_AS_ROYAL); royals;) {
        const int square = tam_pop(&royals);
        if (tam_kind_of(pos->squares[square]) == TAM_KING)
            return square;
    }
    return TAM_NO_SQUARE;
}

static inline tam_set tam_attacks_of(const struct tam_sets *sets, enum tam_side side,
                                     tam_set occupied)
{
    tam_set attacks = tam_pawn_attacks(tam_pieces(sets, side, TAM_AS_PAWN), side);
    for (enum tam_gait gait = TAM_AS_ROYAL; gait < TAM_AS_PAWN; gait++)
        for (tam_set pieces = tam_pieces(sets, side, gait); pieces;)
            attacks |= tam_attacks(gait, tam_pop(&pieces), occupied);
    return attacks;
}

/* The steps that the king on `runner` needs if nothing else moves, or `most` if that is fewer. */
static inline int tam_steps_to_citadel(const struct tam_sets *sets, enum tam_side leader,
                                       int runner, int most)
{
    const tam_set doors = tam_reach(TAM_AS_ROYAL, tam_citadel_of(leader));
    tam_set reached = tam_only(runner);
    const tam_set passable = tam_open_to(sets, tam_other(leader)) &
                             ~tam_attacks_of(sets, leader, tam_occupied(sets) ^ reached);
    int steps = 1;
    for (; steps < most && !(reached & doors); steps++) {
        const tam_set row = reached | tam_west(reached) | tam_east(reached);
        reached |= (row | tam_forward(row, TAM_WHITE) | tam_forward(row, TAM_BLACK)) & passable;
    }
    return steps;
}

/* By the plies until the king is in. From a door nothing can stop it, not even a check. */
static inline int tam_lead_lost(int plies)
{
    static const uint8_t lost[] = { 255, 250, 230, 160, 140, 110, 98, 78, 70, 56, 51, 41, 37, 30,
                                    27,  22,  20,  16,  14,  11,  10, 8,  7,  5,  4,  3,  2,  1 };
    const size_t index = (size_t)plies - 1;
    return index < COUNT_OF(lost) ? lost[index] : 0;
}

/* How much of its lead `leader` keeps, out of TAM_WHOLE_LEAD. */
static inline int tam_lead_kept(const struct tam_position *pos, const struct tam_sets *sets,
                                enum tam_side leader, int phase)
{
    enum { NEAR = 6, DETOUR = 4 };
    const int citadel = tam_citadel_of(leader);
    const int runner = tam_king_of(pos, sets, tam_other(leader));
    if (runner == TAM_NO_SQUARE || pos->squares[citadel])
        return TAM_WHOLE_LEAD;
    const int distance = tam_distance(runner, citadel);
    const int steps = distance > NEAR
                          ? distance + DETOUR
                          : tam_steps_to_citadel(sets, leader, runner, distance + DETOUR);
    /* Guards can be driven off or traded, so mere nearness counts too, the more as they thin out.
     */
    const int head_start = tam_turn(pos) != leader;
    const int by_way = tam_lead_lost(2 * steps - head_start);
    const int by_nearness = tam_lead_lost(2 * distance - head_start);
    return TAM_WHOLE_LEAD - by_way -
           (by_nearness - by_way) * (TAM_FULL_PHASE - phase) / (4 * TAM_FULL_PHASE);
}

/* Against a side with next to nothing left: a bonus for closing in, and for driving it outwards. */
static inline int tam_hunt_bonus(const struct tam_sets *sets, enum tam_side leader)
{
    enum { FEW = 3, CENTRE_FILE = TAM_FILES / 2 };
    const tam_set army = sets->by_side[tam_other(leader)] & ~sets->by_gait[TAM_AS_PAWN];
    if (tam_size(army) >= FEW)
        return 0;
    const int quarry = tam_chief_of(sets, tam_other(leader));
    const tam_set hunters = sets->by_side[leader] & ~sets->by_gait[TAM_AS_PAWN];
    int bonus =
        6 * abs(tam_file(quarry) - CENTRE_FILE) + 3 * abs(2 * tam_rank(quarry) - (TAM_RANKS - 1));
    for (tam_set left = hunters; left;) {
        const int square = tam_pop(&left);
        const int eagerness = tam_has(sets->by_gait[TAM_AS_ROYAL], square) ? 8 : 2;
        bonus += eagerness * (TAM_FILES + 1 - tam_distance(square, quarry));
    }
    return bonus;
}

#endif
