/* Writes the C source of the tables in tamerlane/attacks.h to standard output, for the build. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "tamerlane/attacks.h"

struct step {
    int files;
    int ranks;
};

/* A route's first step, and the one that it then repeats. */
static const struct step routes[TAM_ROUTES][2] = {
    { { 1, 0 }, { 1, 0 } },    { { -1, 0 }, { -1, 0 } }, { { 0, 1 }, { 0, 1 } },
    { { 0, -1 }, { 0, -1 } },  { { 1, 1 }, { 1, 1 } },   { { -1, -1 }, { -1, -1 } },
    { { -1, 1 }, { -1, 1 } },  { { 1, -1 }, { 1, -1 } }, { { 1, 1 }, { 1, 0 } },
    { { -1, 1 }, { -1, 0 } },  { { 1, -1 }, { 1, 0 } },  { { -1, -1 }, { -1, 0 } },
    { { 1, 1 }, { 0, 1 } },    { { 1, -1 }, { 0, -1 } }, { { -1, 1 }, { 0, 1 } },
    { { -1, -1 }, { 0, -1 } },
};

/* Whether a gait reaches so far on an empty board. The last two are the pawns of each side. */
static bool reaches(int gait, struct step step)
{
    const int files = abs(step.files);
    const int ranks = abs(step.ranks);
    const int less = files < ranks ? files : ranks;
    const int more = files + ranks - less;
    const bool by_gait[TAM_GAITS] = {
        [TAM_AS_ROYAL] = more == 1,
        [TAM_AS_GENERAL] = less == 1 && more == 1,
        [TAM_AS_VIZIER] = less == 0 && more == 1,
        [TAM_AS_WAR_ENGINE] = less == 0 && more == 2,
        [TAM_AS_ELEPHANT] = less == 2 && more == 2,
        [TAM_AS_KNIGHT] = less == 1 && more == 2,
        [TAM_AS_CAMEL] = less == 1 && more == 3,
        [TAM_AS_ROOK] = less == 0 && more >= 1,
        [TAM_AS_PICKET] = less == more && more >= 2,
        [TAM_AS_GIRAFFE] = less == 1 && more >= 4,
        [TAM_AS_PAWN + TAM_WHITE] = files == 1 && step.ranks == 1,
        [TAM_AS_PAWN + TAM_BLACK] = files == 1 && step.ranks == -1,
    };
    return by_gait[gait];
}

static tam_set reach_of(int gait, int from)
{
    tam_set reach = 0;
    for (int to = 0; to < TAM_SQUARES; to++) {
        const struct step step = { tam_file(to) - tam_file(from), tam_rank(to) - tam_rank(from) };
        if (reaches(gait, step) &&
            (gait == TAM_AS_ROYAL || !(tam_is_citadel(from) || tam_is_citadel(to))))
            reach |= tam_only(to);
    }
    return reach;
}

static tam_set route_of(int route, int from)
{
    tam_set squares = 0;
    for (int at = from; !tam_is_citadel(at);) {
        const struct step step = routes[route][at != from];
        at = tam_square_if_any(tam_file(at) + step.files, tam_rank(at) + step.ranks);
        if (at == TAM_NO_SQUARE)
            break;
        squares |= tam_only(at);
    }
    return squares & TAM_MAIN_BOARD;
}

static void write_set(tam_set set)
{
    printf("S(0x%" PRIx64 ", 0x%" PRIx64 "), ", (uint64_t)(set >> 64), (uint64_t)set);
}

static void write_geometry(int square)
{
    tam_set leaps = 0;
    printf("{ { ");
    for (int gait = 0; gait < TAM_GAITS; gait++) {
        write_set(reach_of(gait, square));
        leaps |= gait < TAM_AS_ROOK ? reach_of(gait, square) : 0;
    }
    printf("},\n");
    write_set(leaps);
    write_set(~(tam_set)0 << square);
    printf("\n{ ");
    for (int route = 0; route < TAM_ROUTES; route++)
        write_set(route_of(route, square));
    printf("} },\n");
}

static void write_routes_from(int from)
{
    int taken[TAM_SQUARES] = { 0 };
    for (int route = 0; route < TAM_ROUTES; route++) {
        const int gait = route < TAM_PICKET_ROUTES    ? TAM_AS_ROOK
                         : route < TAM_GIRAFFE_ROUTES ? TAM_AS_PICKET
                                                      : TAM_AS_GIRAFFE;
        for (tam_set ends = route_of(route, from) & reach_of(gait, from); ends;)
            taken[tam_pop(&ends)] = route;
    }
    printf("{ ");
    for (int to = 0; to < TAM_SQUARES; to++)
        printf("%d,", taken[to]);
    printf(" },\n");
}

int main(void)
{
    printf("#include \"tamerlane/attacks.h\"\n"
           "#define S(high, low) ((tam_set)(high) << 64 | (low))\n"
           "const struct tam_geometry tam_geometry[TAM_SQUARES] = {\n");
    for (int square = 0; square < TAM_SQUARES; square++)
        write_geometry(square);
    printf("};\nconst uint8_t tam_route_between[TAM_SQUARES][TAM_SQUARES] = {\n");
    for (int square = 0; square < TAM_SQUARES; square++)
        write_routes_from(square);
    printf("};\n");
    return fflush(stdout) != 0;
}
