/*
 * This is retrograde analysis with values for distances. Going from the largest magnitude down, a
 * node is settled by the first move that turns out good for it, or by the last of all its moves to
 * turn out bad. What is never settled is level.
 */
#include "explore/backup.h"

static int within_facts(const struct graph_node *node, int value)
{
    if (node->facts & (value > 0 ? FACT_NOT_WON : FACT_NOT_LOST))
        return 0;
    return value;
}

int backup_own_value(const struct graph_node *node)
{
    if (node->facts & FACT_MATE)
        return node->facts & FACT_NOT_LOST ? BACKUP_MATE : -BACKUP_MATE;
    return within_facts(node, node->estimate);
}

/* Until it is settled, a node keeps MARK_STALE, and `waiting` counts what it has yet to hear of. */
static void gather_ancestors(struct graph *graph)
{
    for (size_t i = 0; i < graph->stale.count; i++) {
        graph_look_ahead(graph, &graph->stale, i, WAY_IN);
        const struct graph_node *node = graph_node(graph, graph_list(&graph->stale)[i]);
        for (graph_id at = node->first_arrival; at; at = graph_edge(graph, at)->next_arrival) {
            const graph_id from = graph_edge(graph, at)->from;
            if (!facts_solve(graph_node(graph, from)->facts))
                graph_enlist(graph, &graph->stale, from, MARK_STALE);
        }
    }
}

/* Sets `value` to the best of what is known already, which counts as one more move to hear of. */
static void seed(const struct graph *graph, struct graph_node *node)
{
    node->waiting = 1;
    if (facts_solve(node->facts)) {
        node->value = (int16_t)backup_own_value(node);
        return;
    }
    int best = node->untried > 0 ? node->estimate : -BACKUP_MATE;
    for (graph_id at = node->first_move; at; at = graph_edge(graph, at)->next_move) {
        const struct graph_node *child = graph_node(graph, graph_edge(graph, at)->to);
        if (child->marks & MARK_STALE)
            node->waiting++;
        else if (backup_across(child->value) > best)
            best = backup_across(child->value);
    }
    node->value = (int16_t)best;
}

/* Seeds the stale nodes, and lists them in `seen` from the largest magnitude down. */
static void seed_and_sort(struct graph *graph)
{
    uint32_t starts[BACKUP_MATE + 2] = { 0 };
    const graph_id *stale = graph_list(&graph->stale);
    for (size_t i = 0; i < graph->stale.count; i++) {
        graph_look_ahead(graph, &graph->stale, i, WAY_OUT);
        struct graph_node *node = graph_node(graph, stale[i]);
        seed(graph, node);
        starts[BACKUP_MATE - abs(node->value) + 1]++;
    }
    for (int i = 0; i < BACKUP_MATE; i++)
        starts[i + 1] += starts[i];
    for (size_t i = 0; i < graph->stale.count; i++)
        graph_list(&graph->seen)[starts[BACKUP_MATE - abs(graph_node(graph, stale[i])->value)]++] =
            stale[i];
    graph->seen.count = graph->stale.count;
}

/* Tells a node what one of its moves is worth. If that settles it, it joins the queue in `stale`.
 */
static void hear(struct graph *graph, graph_id id, int value)
{
    struct graph_node *node = graph_node(graph, id);
    if (!(node->marks & MARK_STALE) || within_facts(node, value) == 0)
        return;
    if (value < 0 && --node->waiting > 0)
        return;
    node->value = (int16_t)value;
    node->marks &= (uint8_t)~MARK_STALE;
    graph_list(&graph->stale)[graph->stale.count++] = id;
}

static void tell_parents(struct graph *graph, const struct graph_node *node)
{
    for (graph_id at = node->first_arrival; at; at = graph_edge(graph, at)->next_arrival)
        hear(graph, graph_edge(graph, at)->from, backup_across(node->value));
}

static void settle(struct graph *graph)
{
    const graph_id *seeds = graph_list(&graph->seen);
    const graph_id *settled = graph_list(&graph->stale);
    size_t sown = 0;
    size_t told = 0;
    graph->stale.count = 0;
    for (int magnitude = BACKUP_MATE; magnitude > 0; magnitude--) {
        /* Those settled in the last turn are worth this magnitude to their parents. */
        for (const size_t end = graph->stale.count; told < end; told++) {
            graph_look_ahead(graph, &graph->stale, told, WAY_IN);
            tell_parents(graph, graph_node(graph, settled[told]));
        }
        for (; sown < graph->seen.count; sown++) {
            const struct graph_node *node = graph_node(graph, seeds[sown]);
            if (node->marks & MARK_STALE && abs(node->value) < magnitude)
                break;
            hear(graph, seeds[sown], node->value);
        }
    }
}

void backup_values(struct graph *graph)
{
    if (graph->stale.count == 0)
        return;
    gather_ancestors(graph);
    seed_and_sort(graph);
    settle(graph);
    for (size_t i = 0; i < graph->seen.count; i++) {
        struct graph_node *node = graph_node(graph, graph_list(&graph->seen)[i]);
        if (node->marks & MARK_STALE)
            node->value = 0;
        node->marks = 0;
        node->waiting = 0;
    }
    graph->stale.count = graph->seen.count = 0;
}
