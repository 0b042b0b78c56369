#include "graphs.h"

#include "check.h"
#include "positions.h"

struct graph new_graph(void)
{
    struct graph graph = { 0 };
    struct error err;
    CHECK_OK(graph_init(&graph, &err), err);
    return graph;
}

void set_out(struct expedition *expedition, struct graph *graph, const char *fen,
             struct expedition_plan plan)
{
    const struct chess_position pos = position_of(fen);
    struct error err;
    CHECK_OK(expedition_open(expedition, graph, &pos, plan, &err), err);
}

struct expedition_step take_step(struct expedition *expedition)
{
    struct expedition_step step;
    struct error err;
    CHECK_OK(expedition_step(expedition, &step, &err), err);
    return step;
}

graph_id explore(struct graph *graph, const char *fen, struct expedition_plan plan, int steps)
{
    struct expedition expedition;
    struct error err;
    set_out(&expedition, graph, fen, plan);
    for (int i = 0; i < steps && !expedition_is_over(&expedition); i++)
        take_step(&expedition);
    CHECK_OK(expedition_store(&expedition, &err), err);
    expedition_release(&expedition);
    return expedition.origin;
}

struct chess_position position_at(const struct graph *graph, graph_id id)
{
    struct chess_position pos;
    graph_key_position(&graph_node(graph, id)->key, &pos);
    return pos;
}

graph_id node_after(struct graph *graph, const char *fen, const char *moves)
{
    const struct chess_position pos = position_after(fen, moves);
    const struct graph_key key = graph_key_of(&pos);
    return graph_find(graph, &key);
}
