#include "explore/proof.h"

static void wake(struct graph *graph, graph_id id)
{
    struct graph_node *node = graph_node(graph, id);
    if (!(node->marks & MARK_WOKEN))
        graph_list(&graph->woken)[(graph->first_woken + graph->woken.count++) % graph->node_room] =
            id;
    node->marks |= MARK_WOKEN;
}

/* First in, first out, so that short mates arrive before the long ones that they would replace. */
static graph_id take_woken(struct graph *graph)
{
    if (graph->woken.count == 0) {
        graph->first_woken = 0;
        return GRAPH_NONE;
    }
    const graph_id id = graph_list(&graph->woken)[graph->first_woken];
    graph->first_woken = (graph->first_woken + 1) % graph->node_room;
    graph->woken.count--;
    graph_node(graph, id)->marks &= (uint8_t)~MARK_WOKEN;
    return id;
}

/* `plies` counts only with FACT_MATE. */
static void establish(struct graph *graph, graph_id id, unsigned facts, int plies)
{
    struct graph_node *node = graph_node(graph, id);
    const bool shorter = facts & FACT_MATE && plies < UINT16_MAX &&
                         (!(node->facts & FACT_MATE) || plies < node->plies);
    if (!shorter && !(facts & ~node->facts & ~FACT_MATE))
        return;
    graph->totals.solved -= facts_solve(node->facts);
    node->facts |= (uint8_t)(shorter ? facts : facts & ~FACT_MATE);
    node->plies = shorter ? (uint16_t)plies : node->plies;
    graph->totals.solved += facts_solve(node->facts);
    graph_mark_stale(graph, id);
    wake(graph, id);
}

/* For a node with an edge for every move: it cannot win if none of them can. */
static void weigh_all_moves(struct graph *graph, graph_id id)
{
    unsigned mate = FACT_MATE;
    int longest = 0;
    for (graph_id at = graph_node(graph, id)->first_move; at;
         at = graph_edge(graph, at)->next_move) {
        const struct graph_node *child = graph_node(graph, graph_edge(graph, at)->to);
        if (!(child->facts & FACT_NOT_LOST))
            return;
        mate &= child->facts;
        longest = child->plies > longest ? child->plies : longest;
    }
    establish(graph, id, FACT_NOT_WON | mate, longest + 1);
}

static void learn(struct graph *graph, graph_id from, graph_id to)
{
    const struct graph_node *parent = graph_node(graph, from);
    const struct graph_node *child = graph_node(graph, to);
    if (parent->facts & FACT_CLOSED)
        return;
    if (child->facts & FACT_NOT_WON)
        establish(graph, from, FACT_NOT_LOST | (child->facts & FACT_MATE), child->plies + 1);
    if (child->facts & FACT_NOT_LOST && parent->untried == 0)
        weigh_all_moves(graph, from);
}

static void spread(struct graph *graph)
{
    for (graph_id id; (id = take_woken(graph));)
        for (graph_id at = graph_node(graph, id)->first_arrival; at;
             at = graph_edge(graph, at)->next_arrival)
            learn(graph, graph_edge(graph, at)->from, id);
}

void proof_note_edge(struct graph *graph, graph_id from, graph_id to)
{
    learn(graph, from, to);
    spread(graph);
}

void proof_consult_tables(struct graph *graph, graph_id id)
{
    const struct graph_oracle *oracle = &graph->oracle;
    const struct graph_node *node = graph_node(graph, id);
    if (!oracle->probe || node->facts & FACT_CLOSED ||
        board_count(graph_key_occupied(&node->key)) > oracle->most_men)
        return;
    struct chess_position pos;
    int plies = 0;
    graph_key_position(&node->key, &pos);
    const unsigned facts = oracle->probe(oracle->context, &pos, &plies);
    if (facts) {
        establish(graph, id, facts | FACT_CLOSED, plies);
        spread(graph);
    }
}

/*
 * Endless draws. Every node of a region starts by hoping for all that is not ruled out, and hopes
 * that its moves do not bear out are given up until none is left to give up. What remains holds: a
 * side that hopes not to lose always has a move that keeps that hope, whatever the other does.
 */
static unsigned hopes_of(const struct graph_node *node)
{
    return (node->facts | node->marks >> MARK_HOPES_SHIFT) & FACTS_DRAWN;
}

static void set_hopes(struct graph_node *node, unsigned hopes)
{
    node->marks &= (1 << MARK_HOPES_SHIFT) - 1;
    node->marks |= (uint8_t)(hopes << MARK_HOPES_SHIFT);
}

static unsigned hopes_borne_out(const struct graph *graph, const struct graph_node *node)
{
    unsigned hopes = node->untried == 0 ? FACT_NOT_WON : 0;
    for (graph_id at = node->first_move; at && hopes != FACT_NOT_LOST;
         at = graph_edge(graph, at)->next_move) {
        const unsigned theirs = hopes_of(graph_node(graph, graph_edge(graph, at)->to));
        hopes |= theirs & FACT_NOT_WON ? FACT_NOT_LOST : 0;
        hopes &= theirs & FACT_NOT_LOST ? FACTS_DRAWN : FACT_NOT_LOST;
    }
    return hopes | (node->facts & FACTS_DRAWN);
}

/* Of any two nodes in a row on an endless line, one must have all its moves. */
static void gather_region(struct graph *graph, graph_id origin, size_t most)
{
    graph_enlist(graph, &graph->seen, origin, MARK_SEEN);
    for (size_t i = 0; i < graph->seen.count; i++) {
        graph_look_ahead(graph, &graph->seen, i, WAY_OUT);
        struct graph_node *node = graph_node(graph, graph_list(&graph->seen)[i]);
        set_hopes(node, node->untried == 0 ? FACTS_DRAWN : FACT_NOT_LOST);
        for (graph_id at = node->first_move; at; at = graph_edge(graph, at)->next_move) {
            const graph_id to = graph_edge(graph, at)->to;
            const struct graph_node *child = graph_node(graph, to);
            if (graph->seen.count < most && child->first_move && !facts_solve(child->facts) &&
                (node->untried == 0 || child->untried == 0))
                graph_enlist(graph, &graph->seen, to, MARK_SEEN);
        }
    }
}

static void give_up_hopes(struct graph *graph)
{
    for (graph_id id; (id = take_woken(graph));) {
        struct graph_node *node = graph_node(graph, id);
        const unsigned before = hopes_of(node);
        if (before == (node->facts & FACTS_DRAWN))
            continue;
        set_hopes(node, before & hopes_borne_out(graph, node));
        for (graph_id at = hopes_of(node) == before ? GRAPH_NONE : node->first_arrival; at;
             at = graph_edge(graph, at)->next_arrival)
            if (graph_node(graph, graph_edge(graph, at)->from)->marks & MARK_SEEN)
                wake(graph, graph_edge(graph, at)->from);
    }
}

void proof_find_endless_draws(struct graph *graph, graph_id origin, size_t most)
{
    if (facts_solve(graph_node(graph, origin)->facts))
        return;
    gather_region(graph, origin, most);
    const graph_id *region = graph_list(&graph->seen);
    /* Hope is lost at the rim first. */
    for (size_t i = graph->seen.count; i-- > 0;)
        wake(graph, region[i]);
    give_up_hopes(graph);
    for (size_t i = 0; i < graph->seen.count; i++)
        establish(graph, region[i], hopes_of(graph_node(graph, region[i])), 0);
    graph_forget_seen(graph);
    spread(graph);
}
