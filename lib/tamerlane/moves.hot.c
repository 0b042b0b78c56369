#include "tamerlane/moves.h"

#include "tamerlane/legal.h"

/* For a piece that is under suspicion. */
static tam_set legal_targets(const struct tam_position *pos, const struct tam_sets *sets, int from,
                             bool in_check)
{
    const enum tam_side us = tam_turn(pos);
    tam_set targets = tam_targets(pos, sets, from, us);
    if (in_check)
        targets |= tam_swap_partners(pos, sets, from);
    for (tam_set tried = targets; tried;) {
        const int to = tam_pop(&tried);
        if (tam_leaves_check(pos, sets, tam_move(from, to), us))
            targets ^= tam_only(to);
    }
    return targets;
}

static int generate(const struct tam_position *pos, const struct tam_sets *sets, game_move *out)
{
    const enum tam_side us = tam_turn(pos);
    bool in_check;
    const tam_set suspects = tam_suspects(sets, us, &in_check);
    int count = 0;
    for (tam_set pieces = tam_is_drawn(pos) ? 0 : sets->by_side[us]; pieces;) {
        const int from = tam_pop(&pieces);
        tam_set targets = tam_has(suspects, from) ? legal_targets(pos, sets, from, in_check)
                                                  : tam_targets(pos, sets, from, us);
        while (targets)
            out[count++] = tam_move(from, tam_pop(&targets));
    }
    return count;
}

int CPU_TWIN(tam_generate)(const struct tam_position *pos, game_move *out)
{
    const struct tam_sets sets = tam_sets_of(pos);
    return generate(pos, &sets, out);
}

ALWAYS_INLINE int count_gait(const struct tam_sets *sets, tam_set free, tam_set open,
                             const enum tam_gait gait)
{
    int count = 0;
    for (tam_set pieces = sets->by_gait[gait] & free; pieces;)
        count += tam_size(tam_attacks(gait, tam_pop(&pieces), tam_occupied(sets)) & open);
    return count;
}

/* The usual case of legal_targets, for a side's one royal piece when it is not in check. */
ALWAYS_INLINE int count_safe_steps(const struct tam_position *pos, const struct tam_sets *sets,
                                   int from, const enum tam_side us)
{
    const tam_set occupied = tam_occupied(sets) ^ tam_only(from);
    int count = 0;
    for (tam_set steps = tam_royal_targets(pos, sets, from, us); steps;)
        count += !tam_attackers(sets, tam_pop(&steps), sets->by_side[tam_other(us)], occupied);
    return count;
}

/* The number of legal moves, found without listing them. */
ALWAYS_INLINE int count_moves(const struct tam_position *pos, const struct tam_sets *sets,
                              const enum tam_side us)
{
    if (UNLIKELY(tam_is_drawn(pos)))
        return 0;
    bool in_check;
    tam_set suspects = tam_suspects(sets, us, &in_check);
    const tam_set free = sets->by_side[us] & ~suspects;
    const tam_set open = tam_open_to(sets, us);
    const tam_set ahead = tam_forward(free & sets->by_gait[TAM_AS_PAWN], us);
    int count = tam_size(ahead & ~tam_occupied(sets)) +
                tam_size(tam_west(ahead) & tam_prey(sets, us)) +
                tam_size(tam_east(ahead) & tam_prey(sets, us));
#pragma GCC unroll 9
    for (int gait = TAM_AS_GENERAL; gait <= TAM_AS_GIRAFFE; gait++)
        count += count_gait(sets, free, open, (enum tam_gait)gait);
    const tam_set royals = tam_pieces(sets, us, TAM_AS_ROYAL);
    if (LIKELY(!in_check && !tam_has_several(royals))) {
        count += count_safe_steps(pos, sets, tam_first(royals), us);
        suspects ^= royals;
    }
    while (suspects)
        count += tam_size(legal_targets(pos, sets, tam_pop(&suspects), in_check));
    return count;
}

static uint64_t count_lines(const struct tam_position *pos, const struct tam_sets *sets, int depth)
{
    if (depth == 1)
        return (uint64_t)(tam_turn(pos) == TAM_WHITE ? count_moves(pos, sets, TAM_WHITE)
                                                     : count_moves(pos, sets, TAM_BLACK));
    game_move moves[GAME_MAX_MOVES];
    const int move_count = generate(pos, sets, moves);
    uint64_t count = 0;
    for (int i = 0; i < move_count; i++) {
        struct tam_position next = *pos;
        struct tam_sets next_sets = *sets;
        const struct tam_changes changes = tam_changes_of(pos, moves[i]);
        for (int c = 0; c < changes.count; c++)
            tam_replace(&next, &next_sets, changes.squares[c], changes.pieces[c]);
        tam_end_turn(&next, &changes);
        count += count_lines(&next, &next_sets, depth - 1);
    }
    return count;
}

bool CPU_TWIN(tam_can_move)(const struct tam_position *pos, const struct tam_sets *sets)
{
    return count_lines(pos, sets, 1) > 0;
}

uint64_t CPU_TWIN(tam_count)(const struct tam_position *pos, int depth)
{
    const struct tam_sets sets = tam_sets_of(pos);
    return count_lines(pos, &sets, depth);
}
