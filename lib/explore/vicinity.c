#include "explore/vicinity.h"

#include "chess/moves.h"
#include "explore/games.h"

void vicinity_release(struct vicinity *self)
{
    free(self->places);
    free(self->links);
    *self = (struct vicinity){ 0 };
}

/* Sets `number` to the place of its node, which is added unless it is there. */
static bool add_place(struct vicinity *self, struct names *known,
                      const struct vicinity_place *place, size_t *number)
{
    struct vicinity_place *places =
        array_reserve(self->places, &self->place_room, self->place_count + 1, sizeof *places);
    if (!places)
        return false;
    self->places = places;
    if (!names_add(known, (struct text){ (const char *)&place->node, sizeof place->node }, number))
        return false;
    if (*number == self->place_count)
        places[self->place_count++] = *place;
    return true;
}

static bool add_link(struct vicinity *self, struct names *known, struct graph *graph, size_t from,
                     const struct graph_choice *choice)
{
    struct vicinity_link *links =
        array_reserve(self->links, &self->link_room, self->link_count + 1, sizeof *links);
    if (!links)
        return false;
    self->links = links;
    struct vicinity_place target = { .pos = self->places[from].pos,
                                     .node = choice->target,
                                     .worth = graph_worth_of(graph, choice->target),
                                     .ply = self->places[from].ply + 1,
                                     .way_in = self->link_count };
    chess_play(&target.pos, choice->move);
    struct vicinity_link *link = &links[self->link_count++];
    *link = (struct vicinity_link){
        .choice = *choice,
        .tally = graph_tally_of(graph, graph_read(graph, PART_EDGES, choice->edge)),
        .from = from,
    };
    self->places[from].link_count++;
    return add_place(self, known, &target, &link->to);
}

static bool branch_out(struct vicinity *self, struct names *known, struct graph *graph, size_t at,
                       struct vicinity_reach reach)
{
    struct graph_choice choices[CHESS_MAX_MOVES];
    const int count =
        graph_list_choices(graph, self->places[at].node, &self->places[at].pos, choices);
    graph_sort_choices(choices, count, reach.order);
    self->places[at].first_link = self->link_count;
    for (int i = 0; i < count && i < reach.moves; i++)
        if (!add_link(self, known, graph, at, &choices[i]))
            return false;
    return true;
}

enum status vicinity_gather(struct vicinity *self, struct graph *graph,
                            const struct chess_position *pos, struct vicinity_reach reach,
                            struct error *err)
{
    const struct graph_key key = graph_key_of(pos);
    struct vicinity_place centre = { .pos = *pos,
                                     .node = graph_find(graph, &key),
                                     .way_in = SIZE_MAX };
    centre.worth = graph_worth_of(graph, centre.node);
    struct names known = { 0 };
    size_t at;
    bool fits = add_place(self, &known, &centre, &at);
    for (at = 0; fits && at < self->place_count && self->places[at].ply < reach.plies &&
                 self->place_count <= VICINITY_MOST_PLACES;
         at++)
        fits = branch_out(self, &known, graph, at, reach);
    names_release(&known);
    if (self->place_count > VICINITY_MOST_PLACES)
        return error_set(err, STATUS_INVALID,
                         "an export holds at most %d positions; lower --plies or --lines",
                         VICINITY_MOST_PLACES);
    return fits ? STATUS_OK : error_no_memory(err);
}
