#include "explore/grow.h"

#include "chess/count.h"
#include "chess/moves.h"
#include "chess/status.h"
#include "explore/appraise.h"
#include "explore/backup.h"
#include "explore/proof.h"

static unsigned facts_by_the_rules(const struct chess_position *pos, int moves)
{
    if (moves == 0)
        return FACT_CLOSED | (chess_checkers(pos) ? FACTS_LOST : FACTS_DRAWN);
    const unsigned facts = (chess_cannot_mate(pos, pos->turn) ? FACT_NOT_WON : 0) |
                           (chess_cannot_mate(pos, color_other(pos->turn)) ? FACT_NOT_LOST : 0);
    return facts == FACTS_DRAWN ? facts | FACT_CLOSED : facts;
}

struct graph_sketch graph_sketch_of(const struct chess_position *pos, int estimate)
{
    const int count = (int)chess_count(pos, 1);
    return (struct graph_sketch){ graph_key_of(pos), (int16_t)estimate, (uint16_t)count,
                                  (uint8_t)facts_by_the_rules(pos, count) };
}

static graph_id make_node(struct graph *graph, const struct graph_sketch *sketch)
{
    const graph_id id = graph_append(graph, &sketch->key);
    struct graph_node *node = graph_node(graph, id);
    node->estimate = sketch->estimate;
    node->untried = sketch->moves;
    node->facts = sketch->facts;
    node->value = (int16_t)backup_own_value(node);
    graph->totals.solved += facts_solve(node->facts);
    return id;
}

graph_id graph_add_sketch(struct graph *graph, const struct graph_sketch *sketch)
{
    graph_id id = graph_find(graph, &sketch->key);
    id = id ? id : make_node(graph, sketch);
    proof_consult_tables(graph, id);
    return id;
}

graph_id graph_add_position(struct graph *graph, const struct chess_position *pos)
{
    const struct graph_sketch sketch = graph_sketch_of(pos, appraise(graph->appraiser, pos));
    return graph_add_sketch(graph, &sketch);
}

graph_id graph_add_edge(struct graph *graph, graph_id from, uint16_t code, graph_id to)
{
    struct graph_node *parent = graph_node(graph, from);
    struct graph_node *child = graph_node(graph, to);
    /* A position has far fewer ways in than out. */
    for (graph_id id = child->first_arrival; id; id = graph_edge(graph, id)->next_arrival)
        if (graph_edge(graph, id)->from == from)
            return id;
    const graph_id id = (graph_id)graph->tables[PART_EDGES].count++;
    *graph_edge(graph, id) = (struct graph_edge){ .from = from,
                                                  .to = to,
                                                  .next_move = parent->first_move,
                                                  .next_arrival = child->first_arrival,
                                                  .code = code };
    graph->totals.transpositions += child->first_arrival != GRAPH_NONE;
    parent->first_move = child->first_arrival = id;
    parent->untried--;
    graph_mark_stale(graph, from);
    proof_note_edge(graph, from, to);
    return id;
}

graph_id graph_add_move(struct graph *graph, graph_id from, const struct chess_position *pos,
                        chess_move move)
{
    struct chess_position after = *pos;
    chess_play(&after, move);
    const struct graph_key key = graph_key_of(&after);
    /* From a node that is new itself the target nearly always is, so the index need not be awaited.
     */
    graph_expect(graph, &key);
    graph_id to = graph_node(graph, from)->visits == 1 && !graph_node(graph, from)->first_move
                      ? GRAPH_NONE
                      : graph_find(graph, &key);
    if (to) {
        /* There may be tables now that there were not when it was made. */
        proof_consult_tables(graph, to);
    } else {
        const struct graph_sketch sketch =
            graph_sketch_of(&after, appraise_after(graph->appraiser, pos, move));
        to = graph_add_sketch(graph, &sketch);
    }
    return graph_add_edge(graph, from, graph_code_of(move), to);
}

void graph_traverse(struct graph *graph, graph_id edge, uint64_t depth)
{
    graph_count_visit(&graph_edge(graph, edge)->visits);
    graph_count_visit(&graph_node(graph, graph_edge(graph, edge)->to)->visits);
    if (depth > graph->totals.depth)
        graph->totals.depth = depth;
}

bool graph_renew_estimates(struct graph *graph)
{
    const uint64_t signature = appraiser_signature(graph->appraiser);
    if (signature == graph->totals.appraisal)
        return false;
    const bool had_others = graph_is_weighed(graph);
    graph->totals.appraisal = signature;
    for (graph_id id = 1; id <= graph_count(graph, PART_NODES); id++) {
        struct chess_position pos;
        graph_key_position(&graph_node(graph, id)->key, &pos);
        graph_node(graph, id)->estimate = (int16_t)appraise(graph->appraiser, &pos);
        graph_mark_stale(graph, id);
    }
    return had_others;
}
