#include "explore/soundness.h"

#include "chess/moves.h"
#include "chess/validate.h"
#include "explore/backup.h"

bool graph_counts_are_sound(const uint64_t counts[PARTS])
{
    for (enum graph_part part = 0; part < PARTS; part++)
        if (counts[part] > (uint64_t)GRAPH_MOST_RECORDS * (part == PART_INDEX ? 2 : 1))
            return false;
    return counts[PART_NODES] > 0 && counts[PART_EDGES] > 0 && counts[PART_TALLIES] > 0 &&
           counts[PART_INDEX] > counts[PART_NODES] && !board_has_several(counts[PART_INDEX]);
}

/* What chess_validate asks of a playable position, for millions of them and without a reason. */
static bool is_playable(const struct chess_position *pos)
{
    for (enum color color = WHITE; color <= BLACK; color++)
        if (!chess_pieces(pos, color, KING) || board_has_several(chess_pieces(pos, color, KING)))
            return false;
    if (pos->by_piece[PAWN] & BOARD_ENDS ||
        chess_attackers(pos, pos->turn, chess_king(pos, color_other(pos->turn)),
                        chess_occupied(pos)))
        return false;
    if (!pos->castling && pos->en_passant == NO_SQUARE)
        return true;
    struct chess_position repaired = *pos;
    repaired.chess960 = true;
    chess_repair(&repaired, NULL);
    return repaired.castling == pos->castling && repaired.en_passant == pos->en_passant;
}

static bool node_is_sound(const uint64_t *counts, size_t id, const char *record)
{
    struct graph_node node;
    struct chess_position pos;
    memcpy(&node, record, sizeof node);
    if (node.first_move >= counts[PART_EDGES] || node.first_arrival >= counts[PART_EDGES] ||
        abs(node.value) > BACKUP_MATE || abs(node.estimate) >= BACKUP_MATE || node.marks != 0)
        return false;
    if (id == GRAPH_NONE)
        return !graph_key_occupied(&node.key) && !node.first_move && !node.first_arrival;
    graph_key_position(&node.key, &pos);
    /* A walker steps from any node that is not closed. */
    return is_playable(&pos) &&
           (node.facts & FACT_CLOSED ? facts_solve(node.facts) : chess_can_move(&pos));
}

static bool is_node(const uint64_t *counts, graph_id id)
{
    return id != GRAPH_NONE && id < counts[PART_NODES];
}

static bool edge_is_sound(const uint64_t *counts, size_t id, const char *record)
{
    struct graph_edge edge;
    memcpy(&edge, record, sizeof edge);
    return (id == GRAPH_NONE ? !edge.from && !edge.to
                             : is_node(counts, edge.from) && is_node(counts, edge.to)) &&
           (!edge.next_move || edge.next_move < id) &&
           (!edge.next_arrival || edge.next_arrival < id) &&
           (edge.games & GRAPH_ONE_GAME || edge.games < counts[PART_TALLIES]);
}

static bool root_is_sound(const uint64_t *counts, const char *record)
{
    struct graph_root root;
    memcpy(&root, record, sizeof root);
    const struct graph_queue *queues = root.queues;
    return root.steps <= INT64_MAX && root.due <= root.walkers &&
           root.first_walker <= counts[PART_WALKERS] &&
           root.walkers <= counts[PART_WALKERS] - root.first_walker &&
           root.first_queued <= counts[PART_QUEUES] &&
           (uint64_t)queues[LANE_ROOT].length + queues[LANE_FOCUS].length <=
               counts[PART_QUEUES] - root.first_queued &&
           is_node(counts, queues[LANE_ROOT].origin) &&
           queues[LANE_FOCUS].origin < counts[PART_NODES];
}

static bool walker_is_sound(const uint64_t *counts, const char *record)
{
    struct graph_walker walker;
    memcpy(&walker, record, sizeof walker);
    if (walker.plies == 0 || walker.length == 0 || walker.length > WALKER_MOST_QUIET_PLIES)
        return false;
    for (size_t i = 0; i < walker.length; i++)
        if (!is_node(counts, walker.trail[i]))
            return false;
    return true;
}

static graph_id id_in(const char *record)
{
    graph_id id;
    memcpy(&id, record, sizeof id);
    return id;
}

bool graph_records_are_sound(const uint64_t counts[PARTS], enum graph_part part, size_t before,
                             const char *records, size_t size)
{
    const size_t step = graph_record_sizes[part];
    bool sound = true;
    for (size_t at = 0, id = before / step; at < size; at += step, id++) {
        if (part == PART_NODES)
            sound &= node_is_sound(counts, id, records + at);
        else if (part == PART_EDGES)
            sound &= edge_is_sound(counts, id, records + at);
        else if (part == PART_INDEX)
            sound &= (id_in(records + at) & (counts[PART_INDEX] - 1)) < counts[PART_NODES];
        else if (part == PART_QUEUES)
            sound &= is_node(counts, id_in(records + at));
        else if (part == PART_ROOTS)
            sound &= root_is_sound(counts, records + at);
        else if (part == PART_WALKERS)
            sound &= walker_is_sound(counts, records + at);
    }
    return sound;
}

bool graph_parts_agree(const struct graph *graph)
{
    const struct graph_table *tables = graph->tables;
    const struct graph_root *roots = tables[PART_ROOTS].space.data;
    uint64_t walkers = 0;
    uint64_t queued = 0;
    for (const struct graph_root *root = roots; root < roots + tables[PART_ROOTS].count; root++) {
        if (root->first_walker != walkers || root->first_queued != queued)
            return false;
        walkers += root->walkers;
        queued += (uint64_t)root->queues[LANE_ROOT].length + root->queues[LANE_FOCUS].length;
    }
    size_t indexed = 0;
    for (size_t i = 0; i < tables[PART_INDEX].count; i++)
        indexed += graph_list(&tables[PART_INDEX])[i] != 0;
    return indexed == graph_count(graph, PART_NODES);
}
