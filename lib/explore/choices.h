/* What a graph says of a position's moves. Its values must have been backed up. */
#ifndef TABIYA_EXPLORE_CHOICES_H
#define TABIYA_EXPLORE_CHOICES_H

#include "explore/graph.h"
#include "game/analysis.h"

/* A value and a proof, for one side. */
struct graph_worth {
    int value;
    unsigned facts;
    int plies; /* to mate, with FACT_MATE */
};

/* For the side to move. In a graph that is not weighed, the value is an estimate made now. */
struct graph_worth graph_worth_of(struct graph *graph, graph_id id);

/* The same for any position: without a node, by the rules and its estimate. */
struct graph_worth graph_worth_at(struct graph *graph, const struct chess_position *pos);

/* For the other side, one ply earlier. */
struct graph_worth graph_worth_across(struct graph_worth after);

struct score graph_score(struct graph_worth worth);

/* False if the move does not show what is proved of the position, or loses where another may not.
 */
bool graph_keeps_proof(struct graph_worth position, struct graph_worth move);

struct graph_choice {
    chess_move move;
    graph_id edge;
    graph_id target;
    struct graph_worth worth; /* for the side that makes the move, which counts among the plies */
    uint32_t visits;
    uint64_t games;
};

enum graph_order { ORDER_VALUE, ORDER_GAMES, ORDER_VISITS };

/* The moves that have an edge, best first. `out` has room for CHESS_MAX_MOVES. */
int graph_list_choices(struct graph *graph, graph_id id, const struct chess_position *pos,
                       struct graph_choice *out);
void graph_sort_choices(struct graph_choice *choices, int count, enum graph_order order);

/* The move, and the best play after it as far as its value comes from there or until it repeats. */
void graph_follow(struct graph *graph, const struct chess_position *pos,
                  const struct graph_choice *choice, struct analysis_line *line);

#endif
