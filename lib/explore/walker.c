#include "explore/walker.h"

#include <limits.h>

#include "base/random.h"
#include "chess/moves.h"
#include "explore/appraise.h"
#include "explore/grow.h"

static const int exponents[] = {
    [PROFILE_EXPLORER] = 0, [PROFILE_GUIDED] = 1, [PROFILE_STRONG] = 3, [PROFILE_PRINCIPAL] = 6
};

void walker_start(struct graph *graph, struct graph_walker *walker, graph_id root, uint64_t seed,
                  uint64_t number)
{
    struct graph_node *node = graph_node(graph, root);
    *walker = (struct graph_walker){
        .number = number,
        .random = hash_add(hash_add(graph_key_hash(&node->key), seed), number),
        .length = 1,
        .trail = { root },
    };
    graph_count_visit(&node->visits);
    graph->totals.walkers++;
}

struct crossroads {
    graph_id id;
    struct chess_position pos;
    int count;
    chess_move moves[CHESS_MAX_MOVES];
    struct walker_objections against[CHESS_MAX_MOVES];
    struct appraiser *appraiser;
    int values[CHESS_MAX_MOVES];
};

enum { NO_VALUE_YET = INT_MIN };

static int value_of(struct crossroads *here, int index)
{
    if (here->values[index] == NO_VALUE_YET)
        appraise_moves(here->appraiser, &here->pos, &here->moves[index], 1, &here->values[index]);
    return here->values[index];
}

/*
 * Draws a move whose weight is the number of those that are no better, to the profile's exponent.
 * So a candidate is kept if it is as good as that many random rivals in a row, and few values are
 * ever looked at.
 */
static int draw(struct random *random, enum walker_profile profile, struct crossroads *here)
{
    for (;;) {
        const int candidate = random_below(random, here->count);
        int beaten = 0;
        while (beaten < exponents[profile] &&
               value_of(here, random_below(random, here->count)) <= value_of(here, candidate))
            beaten++;
        if (beaten == exponents[profile])
            return candidate;
    }
}

static void object_to_traffic(const struct graph *graph, struct crossroads *here)
{
    for (graph_id at = graph_node(graph, here->id)->first_move; at;) {
        const struct graph_edge *edge = graph_edge(graph, at);
        const int i = graph_find_code(here->moves, here->count, edge->code);
        if (i >= 0) {
            here->against[i].traversals = edge->visits;
            here->against[i].target_visits = graph_node(graph, edge->to)->visits;
        }
        at = edge->next_move;
    }
}

/* The move that leads back to `earlier`, or -1. It can only be one of a piece to an empty square.
 */
static int move_back_to(const struct crossroads *here, const struct graph_key *earlier)
{
    const bitboard left = chess_occupied(&here->pos) & ~graph_key_occupied(earlier);
    const bitboard reached = graph_key_occupied(earlier) & ~chess_occupied(&here->pos);
    if (!left || !reached || board_has_several(left))
        return -1;
    const chess_move like = move_make(board_first(left), board_first(reached), KING, MOVE_PLAIN);
    const int i = graph_find_code(here->moves, here->count, graph_code_of(like));
    if (i < 0)
        return -1;
    struct chess_position after = here->pos;
    chess_play(&after, here->moves[i]);
    const struct graph_key key = graph_key_of(&after);
    return graph_key_equals(&key, earlier) ? i : -1;
}

static void object_to_returns(const struct graph *graph, const struct graph_walker *walker,
                              struct crossroads *here)
{
    for (int at = walker->length - 4; at >= 0; at -= 2) {
        const int i = move_back_to(here, &graph_node(graph, walker->trail[at])->key);
        if (i >= 0) {
            here->against[i].on_this_walk = true;
            here->against[i].own_traversals += at > 0 && walker->trail[at - 1] == here->id;
        }
    }
}

/* Keeps only the moves with the lowest penalty. */
static void keep_least_penalised(struct crossroads *here)
{
    uint64_t least = UINT64_MAX;
    int kept = 0;
    for (int i = 0; i < here->count; i++) {
        const uint64_t penalty = walker_penalty(here->against[i]);
        if (penalty < least) {
            least = penalty;
            kept = 0;
        }
        if (penalty == least)
            here->moves[kept++] = here->moves[i];
    }
    here->count = kept;
}

static chess_move choose(struct graph *graph, struct graph_walker *walker, struct crossroads *here)
{
    here->count = chess_generate(&here->pos, here->moves);
    memset(here->against, 0, (size_t)here->count * sizeof *here->against);
    object_to_traffic(graph, here);
    object_to_returns(graph, walker, here);
    keep_least_penalised(here);
    if (here->count == 1)
        return here->moves[0];
    for (int i = 0; i < here->count; i++)
        here->values[i] = NO_VALUE_YET;
    here->appraiser = graph->appraiser;
    struct random random = { walker->random };
    const int drawn = draw(&random, walker_profile_of(walker), here);
    walker->random = random.state;
    return here->moves[drawn];
}

graph_id walker_step(struct graph *graph, struct graph_walker *walker)
{
    struct crossroads here;
    appraiser_use_desk(graph->appraiser, walker->number);
    here.id = walker->trail[walker->length - 1];
    graph_key_position(&graph_node(graph, here.id)->key, &here.pos);
    const chess_move move = choose(graph, walker, &here);
    const graph_id edge = graph_add_move(graph, here.id, &here.pos, move);
    graph_traverse(graph, edge, ++walker->plies);
    if (move_piece(move) == PAWN || chess_captured(&here.pos, move) != NO_PIECE) {
        memset(walker->trail, 0, walker->length * sizeof *walker->trail);
        walker->length = 0;
    }
    walker->trail[walker->length++] = graph_edge(graph, edge)->to;
    return edge;
}

bool walker_has_retired(const struct graph *graph, const struct graph_walker *walker)
{
    const graph_id here = walker->trail[walker->length - 1];
    int occurrences = 0;
    for (int at = walker->length - 1; at >= 0; at -= 2)
        occurrences += walker->trail[at] == here;
    return graph_node(graph, here)->facts & FACT_CLOSED || occurrences >= 5 ||
           walker->length > WALKER_MOST_QUIET_PLIES || walker->plies >= WALKER_MOST_PLIES;
}
