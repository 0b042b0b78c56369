/* A position's pieces as sets of squares, which generating moves and evaluating go by. */
#ifndef TABIYA_TAMERLANE_SETS_H
#define TABIYA_TAMERLANE_SETS_H

#include "tamerlane/attacks.h"
#include "tamerlane/position.h"

struct tam_sets {
    tam_set by_side[TAM_SIDES];
    tam_set by_gait[TAM_GAITS];
};

ALWAYS_INLINE tam_set tam_occupied(const struct tam_sets *sets)
{
    return sets->by_side[TAM_WHITE] | sets->by_side[TAM_BLACK];
}

ALWAYS_INLINE tam_set tam_pieces(const struct tam_sets *sets, enum tam_side side,
                                 enum tam_gait gait)
{
    return sets->by_side[side] & sets->by_gait[gait];
}

/* Adds the piece, or takes it away again. */
ALWAYS_INLINE void tam_toggle(struct tam_sets *sets, tam_piece piece, int square)
{
    sets->by_side[tam_side_of(piece)] ^= tam_only(square);
    sets->by_gait[tam_gait_of(piece)] ^= tam_only(square);
}

static inline struct tam_sets tam_sets_of(const struct tam_position *pos)
{
    struct tam_sets sets = { 0 };
    for (int square = 0; square < TAM_SQUARES; square++)
        if (pos->squares[square])
            tam_toggle(&sets, pos->squares[square], square);
    return sets;
}

/* Puts a piece, or nothing, in the place of whatever is on the square. */
ALWAYS_INLINE void tam_replace(struct tam_position *pos, struct tam_sets *sets, int square,
                               tam_piece piece)
{
    if (pos->squares[square])
        tam_toggle(sets, pos->squares[square], square);
    if (piece)
        tam_toggle(sets, piece, square);
    pos->squares[square] = piece;
}

/* The sliders that would attack a square if nothing were in their way. */
ALWAYS_INLINE tam_set tam_aiming_at(const struct tam_sets *sets, int square)
{
    return (sets->by_gait[TAM_AS_ROOK] & tam_reach(TAM_AS_ROOK, square)) |
           (sets->by_gait[TAM_AS_PICKET] & tam_reach(TAM_AS_PICKET, square)) |
           (sets->by_gait[TAM_AS_GIRAFFE] & tam_reach(TAM_AS_GIRAFFE, square));
}

/* The other pieces that attack a square of the main board. */
ALWAYS_INLINE tam_set tam_leaping_to(const struct tam_sets *sets, int square)
{
    tam_set found = sets->by_gait[TAM_AS_PAWN] &
                    ((sets->by_side[TAM_WHITE] & tam_pawn_reach(TAM_BLACK, square)) |
                     (sets->by_side[TAM_BLACK] & tam_pawn_reach(TAM_WHITE, square)));
#pragma GCC unroll 8
    for (int gait = TAM_AS_ROYAL; gait < TAM_AS_ROOK; gait++)
        found |= sets->by_gait[gait] & tam_reach((enum tam_gait)gait, square);
    return found;
}

/* Those of `sliders`, which all aim at the square, whose way is free. */
ALWAYS_INLINE tam_set tam_unblocked(tam_set sliders, int square, tam_set occupied)
{
    tam_set found = 0;
    while (sliders) {
        const int from = tam_pop(&sliders);
        if (!(tam_path(from, square) & occupied))
            found |= tam_only(from);
    }
    return found;
}

/* Those of the pieces on `among` that attack a square. Nothing attacks a citadel. */
ALWAYS_INLINE tam_set tam_attackers(const struct tam_sets *sets, int square, tam_set among,
                                    tam_set occupied)
{
    if (UNLIKELY(tam_is_citadel(square)))
        return 0;
    const tam_set near = among & tam_geometry[square].leaps;
    return (near ? near & tam_leaping_to(sets, square) : 0) |
           tam_unblocked(among & tam_aiming_at(sets, square), square, occupied);
}

/* What gives check to `side`: nothing, unless it has exactly one royal piece. */
ALWAYS_INLINE tam_set tam_checkers(const struct tam_sets *sets, enum tam_side side)
{
    const tam_set royals = tam_pieces(sets, side, TAM_AS_ROYAL);
    if (!royals || tam_has_several(royals))
        return 0;
    return tam_attackers(sets, tam_first(royals), sets->by_side[tam_other(side)],
                         tam_occupied(sets));
}

#endif
