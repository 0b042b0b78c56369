/* Games in the graph: each move of a main line is an edge, which counts the games that made it. */
#ifndef TABIYA_EXPLORE_GAMES_H
#define TABIYA_EXPLORE_GAMES_H

#include "base/names.h"
#include "explore/graph.h"
#include "pgn/tree.h"

/*
 * Appends all that importing a game of chess needs. Any thread may do this, with an appraiser of
 * its own, or with none for a graph that is not weighed. `input` is a number for the game's file.
 */
void graph_digest_game(struct buffer *out, const struct pgn_game *game, uint32_t input,
                       struct appraiser *appraiser);

/* Starts zeroed but for the graph. */
struct graph_importer {
    struct graph *graph;
    uint64_t added;
    uint64_t known; /* left out, since the graph had them */

    struct names prints; /* numbered as the graph's games are */
    struct graph_sighting *sightings;
    size_t sighting_room;
    graph_id *edges; /* of the game in hand */
    size_t edge_room;
};

void graph_importer_release(struct graph_importer *self);

/*
 * Adds a digested game, unless an earlier input has brought it. Copies within one input all count,
 * so that no game is lost for looking like another. After a failure the graph is not to be saved.
 */
MUST_USE enum status graph_import(struct graph_importer *self, struct text digest,
                                  struct error *err);

struct graph_tally graph_tally_of(struct graph *graph, const struct graph_edge *edge);
void graph_tally_add(struct graph_tally *sum, const struct graph_tally *more);

static inline uint64_t graph_tally_games(const struct graph_tally *tally)
{
    uint64_t games = 0;
    for (enum graph_result result = 0; result < RESULTS; result++)
        games += tally->results[result];
    return games;
}

#endif
