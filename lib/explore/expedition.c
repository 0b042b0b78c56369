#include "explore/expedition.h"

#include "base/array.h"
#include "chess/moves.h"
#include "explore/backup.h"
#include "explore/exact.h"
#include "explore/grow.h"
#include "explore/proof.h"
#include "explore/walker.h"

static struct graph_root *roots_of(const struct graph *graph)
{
    return graph->tables[PART_ROOTS].space.data;
}

static bool find_or_add_root(struct expedition *self)
{
    struct graph *graph = self->graph;
    const struct graph_root *known = graph_find_root(graph, self->origin);
    self->place = known ? (size_t)(known - roots_of(graph)) : graph->tables[PART_ROOTS].count;
    if (!known) {
        if (!graph_make_room(graph, PART_ROOTS, 1))
            return false;
        roots_of(graph)[graph->tables[PART_ROOTS].count++] = (struct graph_root){
            .first_walker = graph->tables[PART_WALKERS].count,
            .first_queued = graph->tables[PART_QUEUES].count,
            .queues[LANE_ROOT].origin = self->origin,
        };
        graph_node(graph, self->origin)->facts |= FACT_ROOT;
    }
    self->root = roots_of(graph)[self->place];
    return true;
}

static bool make_room_for_a_walker(struct expedition *self)
{
    struct graph_walker *walkers =
        array_reserve(self->walkers, &self->walker_room, self->root.walkers + 1, sizeof *walkers);
    self->walkers = walkers ? walkers : self->walkers;
    return walkers != NULL;
}

static bool restore(struct expedition *self)
{
    if (!find_or_add_root(self) || !make_room_for_a_walker(self))
        return false;
    memcpy(self->walkers, graph_read(self->graph, PART_WALKERS, self->root.first_walker),
           self->root.walkers * sizeof *self->walkers);
    const graph_id *queued = graph_read(self->graph, PART_QUEUES, self->root.first_queued);
    for (enum graph_lane lane = 0; lane < LANES; queued += self->root.queues[lane++].length) {
        self->lanes[lane].queue = self->root.queues[lane];
        self->lanes[lane].past_mates = self->plan.exact;
        if (!coverage_restore(&self->lanes[lane], queued))
            return false;
    }
    return true;
}

static void lay_focus(struct expedition *self, struct chess_position pos)
{
    graph_id id = self->origin;
    for (int i = 0; i < self->plan.focus_length; i++) {
        id =
            graph_edge(self->graph, graph_add_move(self->graph, id, &pos, self->plan.focus[i]))->to;
        chess_play(&pos, self->plan.focus[i]);
    }
    if (self->plan.focus_length > 0 && self->lanes[LANE_FOCUS].queue.origin != id)
        self->lanes[LANE_FOCUS].queue = (struct graph_queue){ .origin = id };
}

/* A root that the tables close gets no step, but its moves and its way to mate are still wanted. */
static enum status lay_table_line(struct graph *graph, graph_id id, struct error *err)
{
    while (id && graph_node(graph, id)->facts & FACT_CLOSED) {
        if (graph_reserve(graph, CHESS_MAX_MOVES, err) != STATUS_OK)
            return err->code;
        const struct graph_node *node = graph_node(graph, id);
        struct chess_position pos;
        chess_move moves[CHESS_MAX_MOVES];
        graph_key_position(&node->key, &pos);
        for (int i = chess_generate(&pos, moves); i-- > 0;)
            graph_add_move(graph, id, &pos, moves[i]);
        /* Of moves that are as quick, a line follows the oldest. */
        id = GRAPH_NONE;
        for (graph_id at = node->first_move; at; at = graph_edge(graph, at)->next_move) {
            const struct graph_node *child = graph_node(graph, graph_edge(graph, at)->to);
            if (node->facts & child->facts & FACT_MATE && child->plies + 1 == node->plies)
                id = graph_edge(graph, at)->to;
        }
    }
    return STATUS_OK;
}

static void look_for_exactness(struct expedition *self)
{
    struct exactness memory = { 0 };
    struct chess_position pos;
    graph_key_position(&graph_node(self->graph, self->origin)->key, &pos);
    self->is_exact = self->plan.exact && exactness_holds(&memory, self->graph, self->origin, &pos);
    exactness_release(&memory);
}

enum status expedition_open(struct expedition *self, struct graph *graph,
                            const struct chess_position *pos, struct expedition_plan plan,
                            struct error *err)
{
    *self = (struct expedition){ .graph = graph, .plan = plan };
    if (graph_reserve(graph, 1 + (size_t)plan.focus_length, err) != STATUS_OK)
        return err->code;
    if (!graph_is_weighed(graph))
        graph_renew_estimates(graph);
    self->origin = graph_add_position(graph, pos);
    if (!restore(self))
        return error_no_memory(err);
    self->root.seed = plan.seeded ? plan.seed : self->root.seed;
    lay_focus(self, *pos);
    look_for_exactness(self);
    return lay_table_line(graph, self->origin, err);
}

void expedition_release(struct expedition *self)
{
    free(self->walkers);
    self->walkers = NULL;
    for (enum graph_lane lane = 0; lane < LANES; lane++)
        coverage_release(&self->lanes[lane]);
}

bool expedition_is_over(const struct expedition *self)
{
    const unsigned facts = graph_node(self->graph, self->origin)->facts;
    if (self->plan.exact && facts & FACT_MATE)
        return self->is_exact || self->lanes[LANE_ROOT].spent;
    return facts_solve(facts);
}

/* Round d starts walker d, and steps it and all that are older, the youngest first. */
static void walk(struct expedition *self, struct expedition_step *step)
{
    struct graph_root *root = &self->root;
    while (!step->edge) {
        if (root->due == 0) {
            walker_start(self->graph, &self->walkers[root->walkers++], self->origin, root->seed,
                         root->rounds++);
            root->due = root->walkers;
        }
        struct graph_walker *walker = &self->walkers[--root->due];
        step->walker = walker->number;
        /* Tables that have come since its last step may have closed the place where it stands. */
        if (walker->plies == 0 ||
            !(graph_node(self->graph, walker->trail[walker->length - 1])->facts & FACT_CLOSED))
            step->edge = walker_step(self->graph, walker);
        if (walker_has_retired(self->graph, walker))
            memmove(walker, walker + 1, (--root->walkers - root->due) * sizeof *walker);
    }
}

static enum status cover(struct expedition *self, struct expedition_step *step, struct error *err)
{
    enum status status = STATUS_END;
    if (self->plan.focus_length > 0 && self->root.coverage_steps % 4 == 3) {
        step->kind = STEP_FOCUS;
        status = coverage_step(self->graph, &self->lanes[LANE_FOCUS], &step->edge, err);
    }
    if (status == STATUS_END) {
        step->kind = STEP_COVERAGE;
        status = coverage_step(self->graph, &self->lanes[LANE_ROOT], &step->edge, err);
    }
    self->root.coverage_steps += status == STATUS_OK;
    return status;
}

/* 4, 6, 8, 12, 16, 24 and so on: passes over the graph at these cost a fixed share of the time. */
static bool is_milestone(uint64_t steps)
{
    return steps >> __builtin_ctzll(steps) <= 3;
}

enum status expedition_step(struct expedition *self, struct expedition_step *step,
                            struct error *err)
{
    *step = (struct expedition_step){ .kind = STEP_WALK };
    if (graph_reserve(self->graph, 1, err) != STATUS_OK)
        return err->code;
    if (!make_room_for_a_walker(self))
        return error_no_memory(err);
    const int plies = graph_node(self->graph, self->origin)->plies;
    if (self->plan.mode == MODE_DOVETAIL || self->root.steps % 2 == 0)
        walk(self, step);
    else if (cover(self, step, err) > STATUS_END)
        return err->code;
    if (!step->edge)
        return STATUS_OK;
    self->graph->totals.steps++;
    /* A young root in an old graph is not to pay for all that the others have found. */
    if (is_milestone(++self->root.steps))
        proof_find_endless_draws(self->graph, self->origin, 4 * self->root.steps);
    if (is_milestone(self->root.steps) || graph_node(self->graph, self->origin)->plies != plies)
        look_for_exactness(self);
    return STATUS_OK;
}

static size_t queued_of(const struct graph_root *root)
{
    return (size_t)root->queues[LANE_ROOT].length + root->queues[LANE_FOCUS].length;
}

enum status expedition_store(struct expedition *self, struct error *err)
{
    struct graph *graph = self->graph;
    struct graph_root *root = &self->root;
    struct graph_root *stored = &roots_of(graph)[self->place];
    for (enum graph_lane lane = 0; lane < LANES; lane++)
        root->queues[lane] = self->lanes[lane].queue;
    backup_values(graph);
    /* Both tables get their room first, so that neither changes without the other. */
    if (!graph_make_room(graph, PART_WALKERS, root->walkers) ||
        !graph_make_room(graph, PART_QUEUES, queued_of(root)))
        return error_no_memory(err);
    memcpy(graph_splice(graph, PART_WALKERS, root->first_walker, stored->walkers, root->walkers),
           self->walkers, root->walkers * sizeof *self->walkers);
    graph_id *queued =
        graph_splice(graph, PART_QUEUES, root->first_queued, queued_of(stored), queued_of(root));
    for (enum graph_lane lane = 0; lane < LANES; queued += root->queues[lane++].length)
        coverage_copy(&self->lanes[lane], queued);
    for (size_t i = self->place + 1; i < graph->tables[PART_ROOTS].count; i++) {
        roots_of(graph)[i].first_walker += (uint64_t)root->walkers - stored->walkers;
        roots_of(graph)[i].first_queued += queued_of(root) - queued_of(stored);
    }
    *stored = *root;
    return STATUS_OK;
}
