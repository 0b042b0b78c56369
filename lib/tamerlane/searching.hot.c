/* Making the nodes of the search. */
#include "tamerlane/moves.h"
#include "tamerlane/node.h"
#include "tamerlane/terms.h"

enum { MOST_REVERSIBLE_PLIES = 1000, MOST_FADING = 100 };

/* Accounts for a piece that comes, with a `count` of 1, or goes, with -1. */
ALWAYS_INLINE void account(struct tam_node *node, tam_piece piece, int square, int count)
{
    struct tam_tally tally = { .weights = node->weights };
    tam_note_placement(&tally, piece, square, count);
    node->placement[TAM_EARLY] += tally.sums[TAM_EARLY];
    node->placement[TAM_LATE] += tally.sums[TAM_LATE];
    node->force += count * tam_force_of(piece);
    node->base.pieces = (uint8_t)(node->base.pieces + count);
    const uint64_t key = tam_piece_key(piece, square);
    node->base.key ^= key;
    node->base.shape ^= tam_is_pawn(piece) ? (uint32_t)key : 0;
    tam_toggle(&node->sets, piece, square);
}

/* Having no move loses, and a side with only royal pieces and stuck pawns is often near that. */
static bool is_stuck(const struct tam_node *node, enum tam_side us)
{
    const struct tam_sets *sets = &node->sets;
    if (!node->base.in_check &&
        (tam_forward(tam_pieces(sets, us, TAM_AS_PAWN), us) & ~tam_occupied(sets)))
        return false;
    return !CPU_TWIN(tam_can_move)(tam_of(&node->base.pos), sets);
}

/* Fills in what follows from the position. */
ALWAYS_INLINE void describe(struct tam_node *node)
{
    struct game_node *base = &node->base;
    const struct tam_position *pos = tam_of(&base->pos);
    const struct tam_sets *sets = &node->sets;
    const enum tam_side us = tam_turn(pos);
    const bool has_officers =
        sets->by_side[us] &
        ~(sets->by_gait[TAM_AS_ROYAL] | sets->by_gait[TAM_AS_PAWN] | sets->by_gait[TAM_AS_WAITING]);
    const int fading = base->reversible_plies / 2;
    base->fading = (uint8_t)(fading < MOST_FADING ? fading : MOST_FADING);
    base->in_check = tam_checkers(sets, us) != 0;
    base->may_pass = has_officers && !base->in_check;
    base->outcome = tam_is_drawn(pos)                     ? GAME_DRAWN
                    : !has_officers && is_stuck(node, us) ? GAME_LOST
                                                          : GAME_PLAYING;
}

static void enter(struct game_node *base, const struct game_position *given,
                  const struct game_evaluation *evaluation)
{
    struct tam_node *node = (struct tam_node *)base;
    const struct tam_position *pos = tam_of(given);
    *node = (struct tam_node){
        .base = { .pos = *given, .key = tam_state_key(pos), .loses_if_stuck = true },
        .weights = (const struct tam_weights *)evaluation,
    };
    for (int square = 0; square < TAM_SQUARES; square++)
        if (pos->squares[square])
            account(node, pos->squares[square], square, 1);
    describe(node);
}

static bool descend(struct game_node *child, struct game_node *parent, game_move move)
{
    struct tam_node *node = (struct tam_node *)child;
    const struct tam_position *before = tam_of(&parent->pos);
    struct tam_position *pos = tam_in(&child->pos);
    const struct tam_changes changes = tam_changes_of(before, move);
    *node = *tam_node_of(parent);
    for (int i = 0; i < changes.count; i++) {
        const int square = changes.squares[i];
        if (before->squares[square])
            account(node, before->squares[square], square, -1);
        if (changes.pieces[i])
            account(node, changes.pieces[i], square, 1);
        pos->squares[square] = changes.pieces[i];
    }
    if (tam_checkers(&node->sets, tam_turn(before)))
        return false;
    tam_end_turn(pos, &changes);
    child->key ^= tam_state_key(before) ^ tam_state_key(pos);
    if (before->squares[tam_to(move)] || tam_is_pawn(before->squares[tam_from(move)]))
        child->reversible_plies = 0;
    else if (child->reversible_plies < MOST_REVERSIBLE_PLIES)
        child->reversible_plies++;
    describe(node);
    return true;
}

static void pass(struct game_node *child, struct game_node *parent)
{
    struct tam_node *node = (struct tam_node *)child;
    *node = *tam_node_of(parent);
    tam_in(&child->pos)->ply++;
    child->key ^= tam_state_key(tam_of(&parent->pos)) ^ tam_state_key(tam_of(&child->pos));
    /* Nothing before a pass can be repeated after it, yet it is no progress either. */
    child->reversible_plies = 0;
    describe(node);
    child->fading = parent->fading;
}

const struct game_searching *CPU_TWIN(tam_searching)(void)
{
    static const struct game_evaluation *const evaluations[] = { &tam_learnt_weights.base,
                                                                 &tam_rulebook_weights.base, NULL };
    static const struct game_searching searching = {
        .node_size = sizeof(struct tam_node),
        .evaluations = evaluations,
        .margin_percent = 100,
        .enter = enter,
        .descend = descend,
        .pass = pass,
        .generate = CPU_TWIN(tam_list_choices),
        .nets = CPU_TWIN(tam_nets),
        .evaluate = CPU_TWIN(tam_evaluate),
    };
    return &searching;
}
