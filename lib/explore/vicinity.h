/* The part of a graph near one position, for export. Each position is in it once. */
#ifndef TABIYA_EXPLORE_VICINITY_H
#define TABIYA_EXPLORE_VICINITY_H

#include "explore/choices.h"
#include "pgn/tree.h"

enum { VICINITY_MOST_PLIES = 200, VICINITY_MOST_PLACES = 200000 };

struct vicinity_place {
    struct chess_position pos;
    graph_id node;
    struct graph_worth worth;
    int ply;
    size_t way_in; /* the link by which it was first reached; any other is a transposition */
    size_t first_link;
    int link_count;
};

struct vicinity_link {
    struct graph_choice choice;
    struct graph_tally tally;
    size_t from;
    size_t to;
};

/* Starts zeroed. Places are in the order of their ply, and the first is the centre. */
struct vicinity {
    struct vicinity_place *places;
    size_t place_count;
    size_t place_room;
    struct vicinity_link *links;
    size_t link_count;
    size_t link_room;
};

struct vicinity_reach {
    int plies;
    int moves; /* in each position */
    enum graph_order order;
};

/* A position that is not in the graph is there alone. */
MUST_USE enum status vicinity_gather(struct vicinity *self, struct graph *graph,
                                     const struct chess_position *pos, struct vicinity_reach reach,
                                     struct error *err);
void vicinity_release(struct vicinity *self);

/* Appends it as a digraph for Graphviz. */
void vicinity_add_dot(struct buffer *out, const struct vicinity *self);

/* Makes it a game, in which the first choice is the main line and the others are variations. */
MUST_USE enum status vicinity_make_game(struct pgn_game *game, const struct vicinity *self,
                                        struct error *err);

#endif
