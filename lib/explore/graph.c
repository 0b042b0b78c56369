#include "explore/graph.h"

#include "explore/appraise.h"
#include "explore/source.h"

const size_t graph_record_sizes[PARTS] = {
    [PART_NODES] = sizeof(struct graph_node),
    [PART_EDGES] = sizeof(struct graph_edge),
    [PART_INDEX] = sizeof(uint32_t),
    [PART_TALLIES] = sizeof(struct graph_tally),
    [PART_GAMES] = sizeof(struct graph_game),
    [PART_ROOTS] = sizeof(struct graph_root),
    [PART_WALKERS] = sizeof(struct graph_walker),
    [PART_QUEUES] = sizeof(graph_id),
};

static bool make_room(struct graph *graph, enum graph_part part, size_t count)
{
    return space_reserve(&graph->tables[part].space, count * graph_record_sizes[part], true);
}

enum status graph_init(struct graph *graph, struct error *err)
{
    static const size_t counts[PARTS] = {
        [PART_NODES] = 1, [PART_EDGES] = 1, [PART_INDEX] = GRAPH_LEAST_SLOTS, [PART_TALLIES] = 1
    };
    for (enum graph_part part = 0; part < PARTS; part++) {
        if (!make_room(graph, part, counts[part] + 1))
            return error_no_memory(err);
        graph->tables[part].count = counts[part];
    }
    graph->appraiser = appraiser_new();
    return graph->appraiser ? STATUS_OK : error_no_memory(err);
}

void graph_release(struct graph *graph)
{
    for (enum graph_part part = 0; part < PARTS; part++)
        space_release(&graph->tables[part].space);
    space_release(&graph->stale.space);
    space_release(&graph->woken.space);
    space_release(&graph->seen.space);
    graph_source_close(graph->source);
    appraiser_free(graph->appraiser);
    *graph = (struct graph){ 0 };
}

const void *graph_read(struct graph *graph, enum graph_part part, size_t place)
{
    if (UNLIKELY(graph->source))
        graph_source_fetch(graph, part, place);
    return (const char *)graph->tables[part].space.data + place * graph_record_sizes[part];
}

/*
 * The index is open addressed, and its size a power of two. The bits of a slot that a node's number
 * does not need are those of its hash, which spares a look at nearly every wrong node.
 */
static uint32_t slot_mask(const struct graph *graph)
{
    return (uint32_t)graph->tables[PART_INDEX].count - 1;
}

static uint32_t home_of(const struct graph *graph, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & slot_mask(graph);
}

graph_id graph_find(struct graph *graph, const struct graph_key *key)
{
    const uint64_t hash = graph_key_hash(key);
    const uint32_t mask = slot_mask(graph);
    const uint32_t home = home_of(graph, hash);
    for (uint32_t i = 0; i <= mask; i++) {
        const uint32_t slot = *(const uint32_t *)graph_read(graph, PART_INDEX, (home + i) & mask);
        if (slot == 0)
            break;
        if ((slot ^ (uint32_t)hash) & ~mask)
            continue;
        const struct graph_node *node = graph_read(graph, PART_NODES, slot & mask);
        if (graph_key_equals(&node->key, key))
            return slot & mask;
    }
    return GRAPH_NONE;
}

void graph_expect(const struct graph *graph, const struct graph_key *key)
{
    __builtin_prefetch(graph_list(&graph->tables[PART_INDEX]) +
                       home_of(graph, graph_key_hash(key)));
}

void graph_look_ahead(const struct graph *graph, const struct graph_table *list, size_t at,
                      enum graph_way way)
{
    enum { ABREAST = 32 };
    if (at % ABREAST != 0)
        return;
    graph_id edges[ABREAST];
    size_t count = 0;
    for (; count < ABREAST && at + count < list->count; count++) {
        const struct graph_node *node = graph_node(graph, graph_list(list)[at + count]);
        edges[count] = way == WAY_OUT ? node->first_move : node->first_arrival;
    }
    for (graph_id any = 1; any;) {
        any = GRAPH_NONE;
        for (size_t i = 0; i < count; i++) {
            const struct graph_edge *edge = graph_edge(graph, edges[i]);
            __builtin_prefetch(&graph_node(graph, way == WAY_OUT ? edge->to : edge->from)->marks);
            any |= edges[i] = way == WAY_OUT ? edge->next_move : edge->next_arrival;
        }
    }
}

static void index_node(const struct graph *graph, graph_id id)
{
    uint32_t *slots = graph_list(&graph->tables[PART_INDEX]);
    const uint64_t hash = graph_key_hash(&graph_node(graph, id)->key);
    const uint32_t mask = slot_mask(graph);
    uint32_t at = home_of(graph, hash);
    while (slots[at] != 0)
        at = (at + 1) & mask;
    slots[at] = ((uint32_t)hash & ~mask) | id;
}

graph_id graph_append(struct graph *graph, const struct graph_key *key)
{
    const graph_id id = (graph_id)graph->tables[PART_NODES].count++;
    graph_node(graph, id)->key = *key;
    index_node(graph, id);
    return id;
}

static bool widen_index(struct graph *graph, size_t nodes)
{
    enum { AHEAD = 16 };
    struct graph_table wider = { .count = graph->tables[PART_INDEX].count };
    while (nodes > wider.count / 4 * 3)
        wider.count *= 2;
    if (wider.count == graph->tables[PART_INDEX].count)
        return true;
    if (!space_reserve(&wider.space, wider.count * sizeof(uint32_t), true))
        return false;
    space_release(&graph->tables[PART_INDEX].space);
    graph->tables[PART_INDEX] = wider;
    const size_t count = graph->tables[PART_NODES].count;
    for (graph_id id = 1; id < count; id++) {
        if (id + AHEAD < count)
            graph_expect(graph, &graph_node(graph, id + AHEAD)->key);
        index_node(graph, id);
    }
    return true;
}

static bool make_room_for_nodes(struct graph *graph, size_t count)
{
    if (count <= graph->node_room)
        return true;
    if (!make_room(graph, PART_NODES, count))
        return false;
    const size_t room = graph->tables[PART_NODES].space.size / sizeof(struct graph_node);
    if (!space_reserve(&graph->stale.space, room * sizeof(graph_id), false) ||
        !space_reserve(&graph->woken.space, room * sizeof(graph_id), false) ||
        !space_reserve(&graph->seen.space, room * sizeof(graph_id), false))
        return false;
    graph->node_room = room;
    return true;
}

enum status graph_reserve(struct graph *graph, size_t more, struct error *err)
{
    const size_t nodes = graph->tables[PART_NODES].count + more;
    const size_t edges = graph->tables[PART_EDGES].count + more;
    if (nodes > GRAPH_MOST_RECORDS || edges > GRAPH_MOST_RECORDS)
        return error_set(err, STATUS_MEMORY, "a graph holds at most %d nodes, and as many edges",
                         GRAPH_MOST_RECORDS);
    if (!make_room_for_nodes(graph, nodes) || !make_room(graph, PART_EDGES, edges) ||
        !widen_index(graph, nodes))
        return error_no_memory(err);
    return STATUS_OK;
}

bool graph_make_room(struct graph *graph, enum graph_part part, size_t more)
{
    const size_t count = graph->tables[part].count + more;
    return count <= GRAPH_MOST_RECORDS && make_room(graph, part, count);
}

void *graph_splice(struct graph *graph, enum graph_part part, size_t at, size_t old_count,
                   size_t count)
{
    struct graph_table *table = &graph->tables[part];
    const size_t size = graph_record_sizes[part];
    char *start = (char *)table->space.data + at * size;
    memmove(start + count * size, start + old_count * size, (table->count - at - old_count) * size);
    table->count += count - old_count;
    return start;
}

uint64_t graph_memory(const struct graph *graph)
{
    /* The index just after it has doubled, two of the lists, and a share of the coverage queue. */
    enum { BESIDE_A_NODE = 11 + 8 + 5 };
    uint64_t bytes = graph->tables[PART_NODES].count * BESIDE_A_NODE;
    for (enum graph_part part = 0; part < PARTS; part++)
        bytes += part == PART_INDEX ? 0 : graph->tables[part].count * graph_record_sizes[part];
    return bytes;
}

const struct graph_root *graph_find_root(struct graph *graph, graph_id id)
{
    const struct graph_node *node = graph_read(graph, PART_NODES, id);
    for (size_t i = graph->tables[PART_ROOTS].count; node->facts & FACT_ROOT && i-- > 0;) {
        const struct graph_root *root = graph_read(graph, PART_ROOTS, i);
        if (root->queues[LANE_ROOT].origin == id)
            return root;
    }
    return NULL;
}

void graph_forget_seen(struct graph *graph)
{
    while (graph->seen.count > 0)
        graph_node(graph, graph_list(&graph->seen)[--graph->seen.count])->marks &=
            MARK_STALE | MARK_WOKEN;
}
