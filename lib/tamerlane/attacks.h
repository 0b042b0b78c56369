/* Where each gait reaches. cmd/dev/tamerlane_tables.c writes the tables during the build. */
#ifndef TABIYA_TAMERLANE_ATTACKS_H
#define TABIYA_TAMERLANE_ATTACKS_H

#include "tamerlane/piece.h"

/*
 * The routes of the sliding pieces: a rook's four, a picket's four and a giraffe's eight. Along one
 * with an even number the squares ascend, and along an odd one they descend.
 */
enum { TAM_ROOK_ROUTES = 0, TAM_PICKET_ROUTES = 4, TAM_GIRAFFE_ROUTES = 8, TAM_ROUTES = 16 };

struct tam_geometry {
    /*
     * What each gait attacks on an empty board, with White's pawn and then Black's in the last two
     * places. The royal gait joins each citadel with its doors.
     */
    tam_set reach[TAM_GAITS];
    tam_set leaps;              /* all that any piece but a slider attacks from here */
    tam_set upward;             /* this square and those with higher numbers */
    tam_set routes[TAM_ROUTES]; /* with the squares that are only passed */
};

extern const struct tam_geometry tam_geometry[TAM_SQUARES];

/* The route on which a slider attacks the second square from the first. */
extern const uint8_t tam_route_between[TAM_SQUARES][TAM_SQUARES];

ALWAYS_INLINE tam_set tam_reach(enum tam_gait gait, int square)
{
    return tam_geometry[square].reach[gait];
}

ALWAYS_INLINE tam_set tam_pawn_reach(enum tam_side side, int square)
{
    return tam_geometry[square].reach[TAM_AS_PAWN + side];
}

/* The route as far as its first occupied square, which is included. */
ALWAYS_INLINE tam_set tam_slide(int from, int route, tam_set occupied)
{
    const tam_set squares = tam_geometry[from].routes[route];
    const tam_set blockers = squares & occupied;
    if (route % 2 == 0)
        return squares & (blockers ^ (blockers - 1));
    return squares & tam_geometry[tam_last(blockers | 1)].upward;
}

/* The squares that must be empty for the slider on `from` to attack `to`. */
ALWAYS_INLINE tam_set tam_path(int from, int to)
{
    const int route = tam_route_between[from][to];
    const tam_set behind = route % 2 == 0 ? ~tam_geometry[to].upward : tam_geometry[to + 1].upward;
    return tam_geometry[from].routes[route] & behind;
}

ALWAYS_INLINE tam_set tam_slide_all(int from, const int first, const int end, tam_set occupied)
{
    tam_set reached = 0;
#pragma GCC unroll 8
    for (int route = first; route < end; route++)
        reached |= tam_slide(from, route, occupied);
    return reached;
}

/* For any gait but the two of the pawns. */
ALWAYS_INLINE tam_set tam_attacks(enum tam_gait gait, int from, tam_set occupied)
{
    const tam_set reach = tam_reach(gait, from);
    if (gait < TAM_AS_ROOK)
        return reach & TAM_MAIN_BOARD;
    if (gait == TAM_AS_ROOK)
        return tam_slide_all(from, TAM_ROOK_ROUTES, TAM_PICKET_ROUTES, occupied);
    if (gait == TAM_AS_PICKET)
        return reach & tam_slide_all(from, TAM_PICKET_ROUTES, TAM_GIRAFFE_ROUTES, occupied);
    return reach & tam_slide_all(from, TAM_GIRAFFE_ROUTES, TAM_ROUTES, occupied);
}

#endif
