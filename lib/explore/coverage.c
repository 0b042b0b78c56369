#include "explore/coverage.h"

#include "chess/moves.h"
#include "explore/appraise.h"
#include "explore/grow.h"
#include "explore/proof.h"

void coverage_release(struct coverage *lane)
{
    free(lane->ring);
    lane->ring = NULL;
}

bool coverage_restore(struct coverage *lane, const graph_id *nodes)
{
    coverage_release(lane);
    lane->first = 0;
    lane->room = lane->queue.length;
    lane->ring = calloc(lane->room + 1, sizeof *lane->ring);
    if (!lane->ring)
        lane->queue.length = 0;
    for (size_t i = 0; lane->ring && i < lane->room; i++)
        lane->ring[i].node = nodes[i];
    return lane->ring != NULL;
}

static struct coverage_turn *turn_at(const struct coverage *lane, size_t place)
{
    const size_t at = lane->first + place;
    return &lane->ring[at < lane->room ? at : at - lane->room];
}

void coverage_copy(const struct coverage *lane, graph_id *nodes)
{
    for (size_t i = 0; i < lane->queue.length; i++)
        nodes[i] = turn_at(lane, i)->node;
}

static bool is_open(const struct coverage *lane, const struct graph_node *node)
{
    if (lane->past_mates && node->facts & FACT_MATE)
        return !(node->facts & FACT_CLOSED);
    return !facts_solve(node->facts);
}

static void see_children(struct graph *graph, const struct coverage *lane, graph_id id)
{
    for (graph_id at = graph_node(graph, id)->first_move; at; at = graph_edge(graph, at)->next_move)
        if (is_open(lane, graph_node(graph, graph_edge(graph, at)->to)))
            graph_enlist(graph, &graph->seen, graph_edge(graph, at)->to, MARK_SEEN);
}

/*
 * Goes down from the origin to the first depth with anything to try. Starting afresh each time
 * takes in what walkers, games and other roots have added, and leaves out what a proof has ended.
 */
static bool refill(struct graph *graph, struct coverage *lane)
{
    graph_id *seen = graph_list(&graph->seen);
    if (is_open(lane, graph_node(graph, lane->queue.origin)))
        graph_enlist(graph, &graph->seen, lane->queue.origin, MARK_SEEN);
    size_t start = 0;
    for (uint32_t depth = 0; start < graph->seen.count; depth++) {
        const size_t end = graph->seen.count;
        lane->queue.depth = depth;
        for (size_t i = start; i < end; i++) {
            const graph_id id = seen[i];
            if (graph_node(graph, id)->untried > 0) {
                seen[i] = seen[start + lane->queue.length];
                seen[start + lane->queue.length++] = id;
            }
        }
        if (lane->queue.length > 0)
            break;
        for (; start < end; start++) {
            graph_look_ahead(graph, &graph->seen, start, WAY_OUT);
            see_children(graph, lane, seen[start]);
        }
    }
    const bool filled = coverage_restore(lane, seen + start);
    graph_forget_seen(graph);
    return filled;
}

/* Plans the best of `moves` that have no edge; of two as good, the one with the lower code. */
static void plan(const struct graph *graph, struct coverage_turn *turn,
                 const struct chess_position *pos, const chess_move *moves, int count)
{
    chess_move untried[CHESS_MAX_MOVES];
    int values[CHESS_MAX_MOVES];
    memcpy(untried, moves, (size_t)count * sizeof *moves);
    for (graph_id at = graph_node(graph, turn->node)->first_move; at;
         at = graph_edge(graph, at)->next_move) {
        const int i = graph_find_code(untried, count, graph_edge(graph, at)->code);
        if (i >= 0)
            untried[i] = untried[--count];
    }
    appraise_moves(graph->appraiser, pos, untried, count, values);
    for (int i = 0; i < count; i++)
        values[i] = (values[i] + APPRAISAL_MOST) << 16 | (UINT16_MAX - graph_code_of(untried[i]));
    for (int planned = 0; planned < COVERAGE_PLAN && count > 0; planned++) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = values[i] > values[best] ? i : best;
        turn->plan[planned] = (uint16_t)(UINT16_MAX - (values[best] & UINT16_MAX));
        values[best] = values[--count];
    }
}

/* The new edge, or none if a walker has taken the planned move meanwhile. */
static graph_id try_next_move(struct graph *graph, struct coverage_turn *turn)
{
    struct chess_position pos;
    chess_move moves[CHESS_MAX_MOVES];
    graph_key_position(&graph_node(graph, turn->node)->key, &pos);
    const int count = chess_generate(&pos, moves);
    const bool plans = turn->plan[0] == 0;
    if (plans)
        plan(graph, turn, &pos, moves, count);
    const int i = graph_find_code(moves, count, turn->plan[0]);
    memmove(turn->plan, turn->plan + 1, (COVERAGE_PLAN - 1) * sizeof *turn->plan);
    turn->plan[COVERAGE_PLAN - 1] = 0;
    if (i < 0) {
        graph_node(graph, turn->node)->untried = 0;
        return GRAPH_NONE;
    }
    const size_t fresh = graph->tables[PART_EDGES].count;
    const graph_id edge = graph_add_move(graph, turn->node, &pos, moves[i]);
    /* Only a file whose edges name the wrong moves gets here, and would be planned for ever. */
    if (plans && edge != fresh)
        graph_node(graph, turn->node)->untried = 0;
    return edge == fresh ? edge : GRAPH_NONE;
}

static graph_id take_turn(struct graph *graph, struct coverage *lane)
{
    struct coverage_turn turn = *turn_at(lane, 0);
    lane->first = (size_t)(turn_at(lane, 1) - lane->ring);
    lane->queue.length--;
    __builtin_prefetch(graph_node(graph, turn_at(lane, 0)->node));
    appraiser_use_desk(graph->appraiser, 0);
    proof_consult_tables(graph, turn.node);
    const struct graph_node *node = graph_node(graph, turn.node);
    graph_id edge = GRAPH_NONE;
    while (!edge && node->untried > 0 && is_open(lane, node))
        edge = try_next_move(graph, &turn);
    if (node->untried > 0 && is_open(lane, node))
        *turn_at(lane, lane->queue.length++) = turn;
    return edge;
}

enum status coverage_step(struct graph *graph, struct coverage *lane, graph_id *edge,
                          struct error *err)
{
    for (*edge = GRAPH_NONE; !*edge && !lane->spent;) {
        if (lane->queue.length == 0 && !refill(graph, lane))
            return error_no_memory(err);
        lane->spent = lane->queue.length == 0;
        if (lane->spent)
            proof_find_endless_draws(graph, lane->queue.origin, SIZE_MAX);
        else
            *edge = take_turn(graph, lane);
    }
    if (lane->spent)
        return STATUS_END;
    graph_traverse(graph, *edge, lane->queue.depth + 1);
    return STATUS_OK;
}
