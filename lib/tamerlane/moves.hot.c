#include "tamerlane/moves.h"

#include "tamerlane/legal.h"

tam_set CPU_TWIN(tam_legal_targets)(const struct tam_position *pos, const struct tam_sets *sets,
                                    int from, bool in_check)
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

int CPU_TWIN(tam_list_moves)(const struct tam_position *pos, const struct tam_sets *sets,
                             game_move *out)
{
    const enum tam_side us = tam_turn(pos);
    bool in_check;
    const tam_set suspects = tam_suspects(sets, us, &in_check);
    int count = 0;
    for (tam_set pieces = tam_is_drawn(pos) ? 0 : sets->by_side[us]; pieces;) {
        const int from = tam_pop(&pieces);
        tam_set targets = tam_has(suspects, from)
                              ? CPU_TWIN(tam_legal_targets)(pos, sets, from, in_check)
                              : tam_targets(pos, sets, from, us);
        while (targets)
            out[count++] = tam_move(from, tam_pop(&targets));
    }
    return count;
}

int CPU_TWIN(tam_generate)(const struct tam_position *pos, game_move *out)
{
    const struct tam_sets sets = tam_sets_of(pos);
    return CPU_TWIN(tam_list_moves)(pos, &sets, out);
}
