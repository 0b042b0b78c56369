/* Counting lines, without playing the last move and mostly without playing the one before. */
#include "tamerlane/legal.h"
#include "tamerlane/moves.h"

ALWAYS_INLINE int count_gait(const struct tam_sets *sets, tam_set free, tam_set open,
                             const enum tam_gait gait)
{
    int count = 0;
    for (tam_set pieces = sets->by_gait[gait] & free; pieces;)
        count += tam_size(tam_attacks(gait, tam_pop(&pieces), tam_occupied(sets)) & open);
    return count;
}

/* The usual case of tam_legal_targets, for a side's one royal piece when it is not in check. */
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
ALWAYS_INLINE int count_moves_of(const struct tam_position *pos, const struct tam_sets *sets,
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
        count += tam_size(CPU_TWIN(tam_legal_targets)(pos, sets, tam_pop(&suspects), in_check));
    return count;
}

static int count_moves(const struct tam_position *pos, const struct tam_sets *sets)
{
    return tam_turn(pos) == TAM_WHITE ? count_moves_of(pos, sets, TAM_WHITE)
                                      : count_moves_of(pos, sets, TAM_BLACK);
}

bool CPU_TWIN(tam_can_move)(const struct tam_position *pos, const struct tam_sets *sets)
{
    return count_moves(pos, sets) > 0;
}

/* What the side that is to reply could do if it were its turn, and what that depends on. */
struct outlook {
    int replies;
    tam_set court;   /* its royal pieces, and their steps */
    tam_set watched; /* where the coming or going of an enemy piece may change the count */
};

ALWAYS_INLINE tam_set watched_routes(const struct tam_sets *sets, const enum tam_gait gait,
                                     const int first, const int end, enum tam_side them,
                                     tam_set court)
{
    tam_set watched = 0;
    for (tam_set sliders = tam_pieces(sets, them, gait); sliders;)
        watched |= tam_slide_all(tam_pop(&sliders), first, end, tam_occupied(sets));
    for (tam_set sliders = tam_pieces(sets, tam_other(them), gait); sliders;) {
        const int from = tam_pop(&sliders);
        for (tam_set aims = tam_reach(gait, from) & court; aims;)
            watched |= tam_path(from, tam_pop(&aims));
    }
    return watched;
}

static struct outlook outlook_of(const struct tam_position *pos, const struct tam_sets *sets)
{
    const enum tam_side them = tam_other(tam_turn(pos));
    const tam_set pawns = tam_pieces(sets, them, TAM_AS_PAWN);
    /* A jump depends on the whole board, and a restart on more than the squares ahead. */
    if (tam_pieces(sets, them, TAM_AS_WAITING) | (pawns & tam_rank_of(them, TAM_RANKS - 2)))
        return (struct outlook){ .watched = ~(tam_set)0 };
    struct tam_position passed = *pos;
    passed.ply++;
    struct outlook outlook = { .replies = count_moves(&passed, sets) };
    for (tam_set royals = tam_pieces(sets, them, TAM_AS_ROYAL); royals;) {
        const int square = tam_pop(&royals);
        outlook.court |= tam_only(square) | tam_reach(TAM_AS_ROYAL, square);
    }
    const tam_set court = outlook.court;
    outlook.watched =
        sets->by_side[them] | court | ~TAM_MAIN_BOARD | tam_forward(pawns, them) |
        tam_pawn_attacks(pawns, them) |
        watched_routes(sets, TAM_AS_ROOK, TAM_ROOK_ROUTES, TAM_PICKET_ROUTES, them, court) |
        watched_routes(sets, TAM_AS_PICKET, TAM_PICKET_ROUTES, TAM_GIRAFFE_ROUTES, them, court) |
        watched_routes(sets, TAM_AS_GIRAFFE, TAM_GIRAFFE_ROUTES, TAM_ROUTES, them, court);
    return outlook;
}

/* Whether the move surely leaves the number of replies as it is. */
ALWAYS_INLINE bool goes_unnoticed(const struct tam_position *pos, const struct outlook *outlook,
                                  game_move move)
{
    const int from = tam_from(move);
    const int to = tam_to(move);
    const tam_piece mover = pos->squares[from];
    if (((tam_only(from) | tam_only(to)) & outlook->watched) || tam_is_special(pos, move))
        return false;
    const enum tam_gait gait = tam_gait_of(mover);
    const tam_set reach = gait == TAM_AS_PAWN ? tam_pawn_reach(tam_side_of(mover), from) |
                                                    tam_pawn_reach(tam_side_of(mover), to)
                                              : tam_reach(gait, from) | tam_reach(gait, to);
    return !(reach & outlook->court);
}

static uint64_t count_lines(const struct tam_position *pos, const struct tam_sets *sets, int depth)
{
    game_move moves[GAME_MAX_MOVES];
    const int move_count = CPU_TWIN(tam_list_moves)(pos, sets, moves);
    const struct outlook outlook = depth == 2 ? outlook_of(pos, sets) : (struct outlook){ 0 };
    uint64_t count = 0;
    for (int i = 0; i < move_count; i++) {
        if (depth == 2 && goes_unnoticed(pos, &outlook, moves[i])) {
            count += (uint64_t)outlook.replies;
            continue;
        }
        struct tam_position next = *pos;
        struct tam_sets next_sets = *sets;
        const struct tam_changes changes = tam_changes_of(pos, moves[i]);
        for (int c = 0; c < changes.count; c++)
            tam_replace(&next, &next_sets, changes.squares[c], changes.pieces[c]);
        tam_end_turn(&next, &changes);
        count += depth == 2 ? (uint64_t)count_moves(&next, &next_sets)
                            : count_lines(&next, &next_sets, depth - 1);
    }
    return count;
}

uint64_t CPU_TWIN(tam_count)(const struct tam_position *pos, int depth)
{
    const struct tam_sets sets = tam_sets_of(pos);
    return depth == 1 ? (uint64_t)count_moves(pos, &sets) : count_lines(pos, &sets, depth);
}
