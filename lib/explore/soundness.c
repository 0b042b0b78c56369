#include "explore/soundness.h"

#include "explore/backup.h"

bool graph_counts_are_sound(const uint64_t counts[PARTS])
{
    for (enum graph_part part = 0; part < PARTS; part++)
        if (counts[part] > (uint64_t)GRAPH_MOST_RECORDS * (part == PART_INDEX ? 2 : 1))
            return false;
    return counts[PART_NODES] > 0 && counts[PART_EDGES] > 0 && counts[PART_TALLIES] > 0 &&
           counts[PART_INDEX] > counts[PART_NODES] && !board_has_several(counts[PART_INDEX]);
}

static bool node_is_sound(const uint64_t *counts, const char *record)
{
    struct graph_node node;
    memcpy(&node, record, sizeof node);
    return node.first_move < counts[PART_EDGES] && node.first_arrival < counts[PART_EDGES] &&
           abs(node.value) <= BACKUP_MATE && abs(node.estimate) < BACKUP_MATE && node.marks == 0;
}

static bool edge_is_sound(const uint64_t *counts, size_t id, const char *record)
{
    struct graph_edge edge;
    memcpy(&edge, record, sizeof edge);
    return edge.from < counts[PART_NODES] && edge.to < counts[PART_NODES] &&
           (!edge.next_move || edge.next_move < id) &&
           (!edge.next_arrival || edge.next_arrival < id) &&
           (edge.games & GRAPH_ONE_GAME || edge.games < counts[PART_TALLIES]);
}

static bool root_is_sound(const uint64_t *counts, const char *record)
{
    struct graph_root root;
    memcpy(&root, record, sizeof root);
    const struct graph_queue *queues = root.queues;
    return root.due <= root.walkers && root.first_walker <= counts[PART_WALKERS] &&
           root.walkers <= counts[PART_WALKERS] - root.first_walker &&
           root.first_queued <= counts[PART_QUEUES] &&
           (uint64_t)queues[LANE_ROOT].length + queues[LANE_FOCUS].length <=
               counts[PART_QUEUES] - root.first_queued &&
           queues[LANE_ROOT].origin < counts[PART_NODES] &&
           queues[LANE_FOCUS].origin < counts[PART_NODES];
}

static bool walker_is_sound(const uint64_t *counts, const char *record)
{
    struct graph_walker walker;
    memcpy(&walker, record, sizeof walker);
    for (size_t i = 0; i < COUNT_OF(walker.trail); i++)
        if (walker.trail[i] >= counts[PART_NODES])
            return false;
    return walker.length >= 1 && walker.length <= WALKER_MOST_QUIET_PLIES;
}

static bool names_a_node(const uint64_t *counts, const char *record, uint64_t mask)
{
    uint32_t id;
    memcpy(&id, record, sizeof id);
    return (id & mask) < counts[PART_NODES];
}

bool graph_records_are_sound(const uint64_t counts[PARTS], enum graph_part part, size_t before,
                             const char *records, size_t size)
{
    const size_t step = graph_record_sizes[part];
    bool sound = true;
    for (size_t at = 0, id = before / step; at < size; at += step, id++) {
        if (part == PART_NODES)
            sound &= node_is_sound(counts, records + at);
        else if (part == PART_EDGES)
            sound &= edge_is_sound(counts, id, records + at);
        else if (part == PART_INDEX)
            sound &= names_a_node(counts, records + at, counts[PART_INDEX] - 1);
        else if (part == PART_QUEUES)
            sound &= names_a_node(counts, records + at, UINT32_MAX);
        else if (part == PART_ROOTS)
            sound &= root_is_sound(counts, records + at);
        else if (part == PART_WALKERS)
            sound &= walker_is_sound(counts, records + at);
    }
    return sound;
}
