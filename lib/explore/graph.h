/* A graph of chess positions, in which move orders that transpose meet. For one thread at a time.
 */
#ifndef TABIYA_EXPLORE_GRAPH_H
#define TABIYA_EXPLORE_GRAPH_H

#include "base/error.h"
#include "explore/records.h"
#include "explore/space.h"

enum graph_part {
    PART_NODES,
    PART_EDGES,
    PART_INDEX,
    PART_TALLIES,
    PART_GAMES,
    PART_ROOTS,
    PART_WALKERS,
    PART_QUEUES,
    PARTS
};

extern const size_t graph_record_sizes[PARTS];

enum { GRAPH_MOST_RECORDS = 1 << 30, GRAPH_LEAST_SLOTS = 256 };

struct graph_table {
    struct space space;
    size_t count;
};

/* Endgame tables. `probe` gives FACTS_WON, FACTS_LOST or FACTS_DRAWN and the plies to mate, or 0.
 */
struct graph_oracle {
    unsigned (*probe)(const void *context, const struct chess_position *pos, int *plies);
    const void *context;
    int most_men;
};

enum graph_mark {
    MARK_STALE = 1, /* it is in `stale` */
    MARK_WOKEN = 2, /* it is in `woken` */
    MARK_SEEN = 4,  /* it is in `seen` */
    MARK_HOPES_SHIFT = 3
};

/* Starts zeroed. */
struct graph {
    struct graph_table tables[PARTS];
    struct graph_totals totals;

    /* Only in a graph that is read piece by piece from its file, and so cannot grow. */
    struct graph_source *source;
    struct error fault; /* the first piece that failed; all such pieces read as zeros */

    struct graph_oracle oracle;
    struct appraiser *appraiser;

    /* Lists with room for every node, so that no pass can fail half way. */
    struct graph_table stale; /* nodes whose values have to be backed up */
    struct graph_table woken; /* a ring of nodes that have news for their parents */
    struct graph_table seen;
    size_t first_woken;
    size_t node_room;
};

/* Makes it an empty graph. Release it whether this works or not. */
MUST_USE enum status graph_init(struct graph *graph, struct error *err);
void graph_release(struct graph *graph);

/* Makes room for so many more nodes and as many edges. Records may move. */
MUST_USE enum status graph_reserve(struct graph *graph, size_t more, struct error *err);

/* The same for one of the other parts. */
MUST_USE bool graph_make_room(struct graph *graph, enum graph_part part, size_t more);

/* Puts `count` records, for which there must be room, in the place of `old_count`. Fill them in. */
void *graph_splice(struct graph *graph, enum graph_part part, size_t at, size_t old_count,
                   size_t count);

/* The most memory that working on it may take, in bytes. */
uint64_t graph_memory(const struct graph *graph);

/* The records in use, for the parts that start with an unused one. */
static inline size_t graph_count(const struct graph *graph, enum graph_part part)
{
    return graph->tables[part].count - 1;
}

/* For any graph. The pointers last until it next grows. */

const void *graph_read(struct graph *graph, enum graph_part part, size_t place);
graph_id graph_find(struct graph *graph, const struct graph_key *key);

/* NULL if the node has never been a root. */
const struct graph_root *graph_find_root(struct graph *graph, graph_id id);

/* For a graph that is all in memory. */

static inline struct graph_node *graph_node(const struct graph *graph, graph_id id)
{
    return (struct graph_node *)graph->tables[PART_NODES].space.data + id;
}

static inline struct graph_edge *graph_edge(const struct graph *graph, graph_id id)
{
    return (struct graph_edge *)graph->tables[PART_EDGES].space.data + id;
}

static inline graph_id *graph_list(const struct graph_table *list)
{
    return list->space.data;
}

/* Adds the node to the list that goes with the mark, unless it is there. */
static inline void graph_enlist(const struct graph *graph, struct graph_table *list, graph_id id,
                                enum graph_mark mark)
{
    struct graph_node *node = graph_node(graph, id);
    if (!(node->marks & mark))
        graph_list(list)[list->count++] = id;
    node->marks |= mark;
}

/*
 * A graph that only games have gone into has neither estimates nor values, which would double the
 * time of an import. It gets them when it is first explored.
 */
static inline bool graph_is_weighed(const struct graph *graph)
{
    return graph->totals.appraisal != 0;
}

static inline void graph_mark_stale(struct graph *graph, graph_id id)
{
    if (graph_is_weighed(graph))
        graph_enlist(graph, &graph->stale, id, MARK_STALE);
}

/* Empties `seen`. */
void graph_forget_seen(struct graph *graph);

/* Tells the processor that the key will soon be looked for. */
void graph_expect(const struct graph *graph, const struct graph_key *key);

enum graph_way { WAY_OUT, WAY_IN };

/*
 * For a pass that is at place `at` of a list. Every so often this follows the edges of the next few
 * nodes side by side, so that their cache misses overlap; one list after another would wait for
 * each.
 */
void graph_look_ahead(const struct graph *graph, const struct graph_table *list, size_t at,
                      enum graph_way way);

/* A blank node for a key that is not yet there. Room must have been reserved. */
graph_id graph_append(struct graph *graph, const struct graph_key *key);

#endif
