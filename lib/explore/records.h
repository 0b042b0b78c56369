/*
 * The records of a graph, which are the same bytes in memory and in its file. tabiya-formats(5)
 * describes them; a change here is a new version of the format.
 */
#ifndef TABIYA_EXPLORE_RECORDS_H
#define TABIYA_EXPLORE_RECORDS_H

#include "explore/key.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "records are stored as they are");

/* The place of a record. Nodes, edges and tallies have an unused first one, so 0 is none. */
typedef uint32_t graph_id;
enum { GRAPH_NONE = 0 };

/* What is proved of a node, for the side to move. None of it rests on a move count or a history. */
enum graph_fact {
    FACT_NOT_LOST = 1,
    FACT_NOT_WON = 2,
    FACT_MATE = 4,   /* with one of the two above: somebody forces mate, within `plies` */
    FACT_CLOSED = 8, /* by the rules or by a table, so that no move can add anything */
    FACT_ROOT = 16,

    FACTS_DRAWN = FACT_NOT_LOST | FACT_NOT_WON,
    FACTS_WON = FACT_MATE | FACT_NOT_LOST,
    FACTS_LOST = FACT_MATE | FACT_NOT_WON,
    FACTS_RESULT = FACT_MATE | FACTS_DRAWN,
};

static inline bool facts_are(unsigned facts, unsigned result)
{
    return (facts & FACTS_RESULT) == result;
}

static inline bool facts_solve(unsigned facts)
{
    return facts & FACT_MATE || facts_are(facts, FACTS_DRAWN);
}

struct graph_node {
    struct graph_key key;
    graph_id first_move;    /* these two lists of edges run from the newest to the oldest */
    graph_id first_arrival; /* the edges that lead here */
    uint32_t visits;
    int16_t estimate; /* of the position by itself, in centipawns for the side to move */
    int16_t value;    /* backed up */
    uint16_t plies;
    uint16_t untried; /* the legal moves that have no edge */
    uint16_t waiting; /* this and `marks` are for passes over the graph, and 0 in a file */
    uint8_t facts;
    uint8_t marks;
};

struct graph_edge {
    graph_id from;
    graph_id to;
    graph_id next_move;
    graph_id next_arrival;
    uint32_t visits;
    uint32_t games; /* a tally, or with GRAPH_ONE_GAME all that there is to say of a single game */
    uint16_t code;
    uint16_t unused;
};

#define GRAPH_ONE_GAME UINT32_C(0x80000000)

enum graph_result { RESULT_UNKNOWN, RESULT_WHITE, RESULT_BLACK, RESULT_DRAW, RESULTS };

/* The games in which a move was played. */
struct graph_tally {
    uint32_t results[RESULTS];
    uint32_t rated[COLORS];
    uint64_t rating_sums[COLORS];
};

enum { GRAPH_PRINT_SIZE = 12 };

/* A game that has been imported, and the most copies of it that one input has held. */
struct graph_game {
    char print[GRAPH_PRINT_SIZE];
    uint32_t copies;
};

enum { WALKER_MOST_QUIET_PLIES = 150 };

struct graph_walker {
    uint64_t number;
    uint64_t random;
    uint16_t plies;
    uint16_t length;
    /* The nodes since its last capture or pawn move; no earlier one can come again. */
    graph_id trail[WALKER_MOST_QUIET_PLIES + 1];
};

enum graph_lane { LANE_ROOT, LANE_FOCUS, LANES };

struct graph_queue {
    graph_id origin;
    uint32_t depth; /* of its nodes below the origin; all above them is covered */
    uint32_t length;
};

/* How far the work from one root has come. */
struct graph_root {
    uint64_t seed;
    uint64_t steps;
    uint64_t coverage_steps;
    uint64_t rounds;       /* as many as the walkers that have started */
    uint64_t first_walker; /* those still on their way, oldest first */
    uint64_t first_queued; /* one queue after the other */
    uint32_t walkers;
    uint32_t due; /* the walkers that have yet to step in this round */
    struct graph_queue queues[LANES];
};

struct graph_totals {
    uint64_t transpositions; /* edges to a node that another edge had reached */
    uint64_t solved;
    uint64_t depth; /* the longest walk or game */
    uint64_t steps;
    uint64_t walkers;
    uint64_t games;
    uint64_t appraisal; /* which evaluation made the estimates; 0 while none has */
};

_Static_assert(sizeof(struct graph_node) == 56 && sizeof(struct graph_edge) == 28 &&
                   sizeof(struct graph_tally) == 40 && sizeof(struct graph_game) == 16 &&
                   sizeof(struct graph_walker) == 624 && sizeof(struct graph_root) == 80,
               "no padding");

#endif
