#include "tamerlane/scatter.h"

#include "tamerlane/attacks.h"
#include "tamerlane/moves.h"
#include "tamerlane/text.h"

enum { MOST_SCATTERED = 12 };

static int any_of(tam_set set, struct random *random)
{
    for (int skipped = random_below(random, tam_size(set)); skipped > 0; skipped--)
        tam_pop(&set);
    return tam_first(set);
}

/* Half the time, only the squares on which a rule of its own is about to apply to the piece. */
static tam_set places_for(const struct tam_position *pos, enum tam_side side, enum tam_kind kind,
                          struct random *random)
{
    const bool near = random_below(random, 2);
    if (kind == TAM_WAITING)
        return tam_last_rank(side);
    if (tam_is_pawn(kind))
        return near ? tam_rank_of(side, TAM_RANKS - 2) : TAM_MAIN_BOARD & ~tam_last_rank(side);
    if (!near || !tam_is_royal(kind))
        return TAM_MAIN_BOARD;
    return tam_reach(TAM_AS_ROYAL, TAM_L2) | tam_reach(TAM_AS_ROYAL, TAM_Z9) |
           tam_only(tam_restart_square(pos, TAM_WHITE)) |
           tam_only(tam_restart_square(pos, TAM_BLACK)) |
           (kind == TAM_ADVENTITIOUS ? tam_only(tam_citadel_of(side)) : 0);
}

static void scatter_side(struct tam_position *pos, enum tam_side side, struct random *random)
{
    /* The king is placed last, so that only the enemy can take its square. */
    for (int left = random_below(random, MOST_SCATTERED); left >= 0; left--) {
        const int least = random_below(random, 4) ? TAM_PRINCE : TAM_PAWN_OF_PAWNS;
        const enum tam_kind kind = left == 0 && random_below(random, 8)
                                       ? TAM_KING
                                       : least + random_below(random, TAM_KINDS - least);
        pos->squares[any_of(places_for(pos, side, kind, random), random)] =
            tam_piece_of(side, kind);
    }
}

void tam_scatter(struct tam_position *pos, enum tam_setup setup, struct random *random)
{
    struct error ignored;
    do {
        memset(pos, 0, sizeof *pos);
        pos->setup = (uint8_t)setup;
        pos->ply = (uint32_t)random_below(random, TAM_SIDES);
        pos->swaps =
            (uint8_t)(random_below(random, 2) ? TAM_BOTH_MAY_SWAP : random_below(random, 4));
        scatter_side(pos, TAM_WHITE, random);
        scatter_side(pos, TAM_BLACK, random);
    } while (tam_validate(pos, &ignored) != STATUS_OK || tam_ending(pos).outcome != GAME_PLAYING);
}

void tam_wander(struct tam_position *pos, int plies, struct random *random)
{
    game_move moves[GAME_MAX_MOVES];
    for (int count = tam_generate(pos, moves); plies > 0 && count > 0; plies--) {
        struct tam_position next = *pos;
        tam_play(&next, moves[random_below(random, count)]);
        count = tam_generate(&next, moves);
        if (count > 0)
            *pos = next;
    }
}
