/* The moves of a node as the search wants them, and what an exchange nets. */
#include "tamerlane/legal.h"
#include "tamerlane/node.h"

/* A draw can be worth any amount to the side that is behind. */
enum { CITADEL_GAIN = 5000 };

/* The change in the mover's material, and the loss in the enemy's. */
static int special_gain(const struct tam_node *node, game_move move)
{
    const struct tam_position *pos = tam_of(&node->base.pos);
    const struct tam_changes changes = tam_changes_of(pos, move);
    int gain = 0;
    for (int i = 0; i < changes.count; i++) {
        const tam_piece old = pos->squares[changes.squares[i]];
        const int worth = node->weights->worth[tam_kind_of(old)];
        gain += node->weights->worth[tam_kind_of(changes.pieces[i])] +
                (tam_side_of(old) == tam_turn(pos) ? -worth : worth);
    }
    return gain;
}

ALWAYS_INLINE int gain_of(const struct tam_node *node, game_move move)
{
    const struct tam_position *pos = tam_of(&node->base.pos);
    if (UNLIKELY(tam_to(move) == tam_citadel_of(tam_other(tam_turn(pos)))))
        return CITADEL_GAIN;
    if (UNLIKELY(tam_is_special(pos, move)))
        return special_gain(node, move);
    return node->weights->worth[tam_kind_of(pos->squares[tam_to(move)])];
}

/* There is room for four sorts of piece in an arrival. Pawns get one to themselves. */
ALWAYS_INLINE struct game_choice choice_of(int from, int to, enum tam_gait gait, enum tam_side us)
{
    enum { SORTS = GAME_ARRIVALS / TAM_SIDES / TAM_SQUARES };
    const int sort = gait >= TAM_AS_PAWN ? SORTS - 1 : (int)gait % (SORTS - 1);
    return (struct game_choice){
        .move = tam_move(from, to),
        .path = (uint16_t)(((int)us * TAM_SQUARES + from) * TAM_SQUARES + to),
        .arrival = (uint16_t)(((int)us * SORTS + sort) * TAM_SQUARES + to),
    };
}

/* A piece's quiet targets, kept until the loud moves of all pieces have been listed. */
struct postponed {
    tam_set targets;
    int from;
    enum tam_gait gait;
};

struct listing {
    const struct tam_node *node;
    struct game_choice *out;
    int count;
    struct postponed *postponed; /* NULL if only loud moves are wanted */
};

ALWAYS_INLINE void list_piece(struct listing *listing, int from, enum tam_gait gait,
                              tam_set targets, tam_set loud, const enum tam_side us)
{
    for (tam_set left = targets & loud; left;) {
        struct game_choice choice = choice_of(from, tam_pop(&left), gait, us);
        choice.gain = (int16_t)gain_of(listing->node, choice.move);
        listing->out[listing->count++] = choice;
    }
    if (listing->postponed)
        *listing->postponed++ = (struct postponed){ targets & ~loud, from, gait };
}

ALWAYS_INLINE int list_choices(const struct tam_node *node, const bool only_loud,
                               struct game_choice *out, int *loud, const enum tam_side us)
{
    const struct tam_position *pos = tam_of(&node->base.pos);
    const struct tam_sets *sets = &node->sets;
    const tam_set prey = tam_prey(sets, us);
    struct postponed postponed[TAM_SQUARES];
    struct listing listing = { node, out, 0, only_loud ? NULL : postponed };
    tam_set pawns = tam_pieces(sets, us, TAM_AS_PAWN);
    if (only_loud)
        pawns &= tam_pawn_attacks(prey, tam_other(us)) | tam_rank_of(us, TAM_RANKS - 2);
    while (pawns) {
        const int from = tam_pop(&pawns);
        list_piece(&listing, from, TAM_AS_PAWN, tam_pawn_targets(pos, sets, from, us),
                   prey | tam_last_rank(us), us);
    }
#pragma GCC unroll 9
    for (enum tam_gait gait = TAM_AS_GENERAL; gait <= TAM_AS_GIRAFFE; gait++) {
        for (tam_set pieces = tam_pieces(sets, us, gait); pieces;) {
            const int from = tam_pop(&pieces);
            list_piece(&listing, from, gait,
                       tam_attacks(gait, from, tam_occupied(sets)) & tam_open_to(sets, us), prey,
                       us);
        }
    }
    const tam_set others = sets->by_gait[TAM_AS_ROYAL] | sets->by_gait[TAM_AS_WAITING];
    for (tam_set pieces = others & sets->by_side[us]; pieces;) {
        const int from = tam_pop(&pieces);
        const tam_set partners = node->base.in_check ? tam_swap_partners(pos, sets, from) : 0;
        list_piece(&listing, from, tam_gait_of(pos->squares[from]),
                   tam_targets(pos, sets, from, us) | partners,
                   prey | tam_only(tam_citadel_of(tam_other(us))), us);
    }
    *loud = listing.count;
    for (struct postponed *piece = postponed; !only_loud && piece < listing.postponed; piece++)
        for (tam_set left = piece->targets; left;)
            out[listing.count++] = choice_of(piece->from, tam_pop(&left), piece->gait, us);
    return listing.count;
}

int CPU_TWIN(tam_list_choices)(const struct game_node *base, bool only_loud,
                               struct game_choice *out, int *loud)
{
    const struct tam_node *node = tam_node_of(base);
    const enum tam_side us = tam_turn(tam_of(&base->pos));
    if (UNLIKELY(tam_is_drawn(tam_of(&base->pos))))
        return *loud = 0;
    return only_loud ? list_choices(node, true, out, loud, us)
                     : list_choices(node, false, out, loud, us);
}

static int cheapest(const struct tam_node *node, tam_set attackers)
{
    const tam_piece *squares = tam_of(&node->base.pos)->squares;
    const tam_set commoners = attackers & ~node->sets.by_gait[TAM_AS_ROYAL];
    attackers = commoners ? commoners : attackers;
    int best = tam_pop(&attackers);
    while (attackers) {
        const int other = tam_pop(&attackers);
        if (node->weights->worth[tam_kind_of(squares[other])] <
            node->weights->worth[tam_kind_of(squares[best])])
            best = other;
    }
    return best;
}

bool CPU_TWIN(tam_nets)(const struct game_node *base, game_move move, int least)
{
    const struct tam_node *node = tam_node_of(base);
    const struct tam_position *pos = tam_of(&base->pos);
    const struct tam_sets *sets = &node->sets;
    const int to = tam_to(move);
    /* How far the side that has just captured is above what it needs. */
    int surplus = gain_of(node, move) - least;
    if (surplus < 0 || tam_is_citadel(to))
        return surplus >= 0;
    const tam_piece landed = tam_changes_of(pos, move).pieces[1];
    if (!landed || tam_kind_of(landed) == TAM_WAITING)
        return true;
    const tam_set leapers = tam_leaping_to(sets, to);
    const tam_set sliders = tam_aiming_at(sets, to);
    tam_set occupied = tam_occupied(sets) ^ tam_only(tam_from(move));
    tam_piece standing = landed;
    for (enum tam_side side = tam_other(tam_turn(pos));; side = tam_other(side)) {
        const bool mover_holds = side != tam_turn(pos);
        const bool is_last_royal =
            tam_is_royal(standing) &&
            !tam_has_several(tam_pieces(sets, tam_other(side), TAM_AS_ROYAL));
        const int stake = is_last_royal && standing != landed
                              ? GAME_MOST_EVALUATION
                              : node->weights->worth[tam_kind_of(standing)];
        if (surplus >= stake)
            return mover_holds;
        const tam_set army = sets->by_side[side] & occupied;
        const tam_set attackers = (leapers & army) | tam_unblocked(sliders & army, to, occupied);
        if (!attackers)
            return mover_holds;
        const int from = cheapest(node, attackers);
        occupied ^= tam_only(from);
        standing = pos->squares[from];
        surplus = stake - surplus - 1;
    }
}
