/* Who steps when, and where to: the walkers, their profiles, and coverage. */
#include <math.h>

#include "check.h"
#include "chess/history.h"
#include "chess/moves.h"
#include "chess/notation.h"
#include "explore/appraise.h"
#include "explore/walker.h"
#include "graphs.h"
#include "positions.h"

static const struct expedition_plan hybrid = { .mode = MODE_HYBRID };
static const struct expedition_plan dovetail = { .mode = MODE_DOVETAIL };

static void check_schedule(struct expedition_plan plan, const char *expected)
{
    struct graph graph = new_graph();
    struct expedition expedition;
    struct buffer order = { 0 };
    set_out(&expedition, &graph, "startpos", plan);
    while (order.size < strlen(expected)) {
        const struct expedition_step step = take_step(&expedition);
        buffer_add_char(&order, (char)(step.kind == STEP_WALK       ? 'A' + step.walker
                                       : step.kind == STEP_COVERAGE ? '.'
                                                                    : '*'));
    }
    CHECK_TEXT(buffer_text(&order), expected);
    buffer_release(&order);
    expedition_release(&expedition);
    graph_release(&graph);
}

static void the_schedule_is_diagonal(void)
{
    const chess_move e4 = move_make(square_at(FILE_E, 1), square_at(FILE_E, 3), PAWN, MOVE_PLAIN);
    check_schedule(dovetail, "ABACBADCBAEDCBA");
    check_schedule(hybrid, "A.B.A.C.B.A.D.C.B.A.");
    check_schedule((struct expedition_plan){ .focus = &e4, .focus_length = 1 },
                   "A.B.A.C*B.A.D.C*B.A.E.D*");
}

static void each_term_of_the_penalty_outweighs_the_next(void)
{
    const uint64_t visit = walker_penalty((struct walker_objections){ .target_visits = 1 });
    const uint64_t traversal = walker_penalty((struct walker_objections){ .traversals = 1 });
    const uint64_t own = walker_penalty((struct walker_objections){ .own_traversals = 1 });
    CHECK_INT(walker_penalty((struct walker_objections){ 0 }), 0);
    CHECK_INT(visit, 10);
    CHECK_INT(traversal, 1000 * visit);
    CHECK_INT(own, 100 * traversal);
    CHECK_INT(walker_penalty((struct walker_objections){ .on_this_walk = true }), 1000 * own);
}

enum { LONGEST_WALK = 2000 };

/* A whole walk, kept apart from what the walker itself remembers. */
struct walk {
    struct chess_history history;
    int plies;
    graph_id nodes[LONGEST_WALK];
};

static uint64_t penalty_by_the_book(struct graph *graph, const struct walk *walk, chess_move move,
                                    struct walker_objections *against)
{
    const graph_id here = walk->nodes[walk->plies];
    struct chess_position after = walk->history.pos;
    chess_play(&after, move);
    const struct graph_key key = graph_key_of(&after);
    const graph_id target = graph_find(graph, &key);
    *against = (struct walker_objections){ 0 };
    for (int i = 0; i <= walk->plies; i++) {
        against->on_this_walk |= walk->nodes[i] == target;
        against->own_traversals += i > 0 && walk->nodes[i] == target && walk->nodes[i - 1] == here;
    }
    for (graph_id at = graph_node(graph, here)->first_move; at;
         at = graph_edge(graph, at)->next_move)
        if (graph_edge(graph, at)->to == target) {
            against->traversals = graph_edge(graph, at)->visits;
            against->target_visits = graph_node(graph, target)->visits;
        }
    return walker_penalty(*against);
}

/* Returns what spoke against the move that the walker made. */
static struct walker_objections check_step(struct graph *graph, struct graph_walker *walker,
                                           struct walk *walk)
{
    static struct walker_objections against[CHESS_MAX_MOVES];
    chess_move moves[CHESS_MAX_MOVES];
    struct error err;
    const int count = chess_generate(&walk->history.pos, moves);
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < count; i++) {
        const uint64_t penalty = penalty_by_the_book(graph, walk, moves[i], &against[i]);
        least = penalty < least ? penalty : least;
    }
    CHECK_OK(graph_reserve(graph, 1, &err), err);
    const struct graph_edge *edge = graph_edge(graph, walker_step(graph, walker));
    const int chosen = graph_find_code(moves, count, edge->code);
    CHECK(chosen >= 0 && walk->plies + 1 < LONGEST_WALK);
    CHECK_INT(walker_penalty(against[chosen]), least);
    chess_history_play(&walk->history, moves[chosen]);
    walk->nodes[++walk->plies] = edge->to;
    return against[chosen];
}

static void walkers_take_the_least_penalty_and_retire_with_the_game(void)
{
    /* In the last, each king has only two squares. */
    static const char *const roots[] = { "startpos", WALLED, "8/8/8/4k3/8/8/8/KR6 w - -",
                                         "k1b5/1p1p4/1P1P4/8/8/1p1p4/1P1P4/K1B5 w - -" };
    static struct walk walk;
    int endings[CHESS_SEVENTY_FIVE_MOVES + 1] = { 0 };
    struct walker_objections met = { 0 };
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        struct graph graph = new_graph();
        const graph_id root = explore(&graph, roots[i], hybrid, 0);
        for (uint64_t number = 0; number < 24; number++) {
            struct graph_walker walker;
            const struct chess_position start = position_of(roots[i]);
            check_context("%s, walker %d", roots[i], (int)number);
            walk = (struct walk){ .nodes = { root } };
            chess_history_start(&walk.history, &start);
            for (walker_start(&graph, &walker, root, 7, number);
                 !walker_has_retired(&graph, &walker);) {
                CHECK_INT(chess_history_status(&walk.history), CHESS_PLAYING);
                const struct walker_objections against = check_step(&graph, &walker, &walk);
                met.own_traversals += against.own_traversals;
                met.traversals += against.traversals;
            }
            endings[chess_history_status(&walk.history)]++;
        }
        graph_release(&graph);
    }
    CHECK(met.own_traversals > 0 && met.traversals > 0);
    CHECK_INT(endings[CHESS_PLAYING], 0);
    CHECK(endings[CHESS_CHECKMATE] && endings[CHESS_FIVEFOLD_REPETITION] &&
          endings[CHESS_SEVENTY_FIVE_MOVES]);
}

static void a_walker_retires_after_10000_plies(void)
{
    struct graph graph = new_graph();
    struct graph_walker walker;
    walker_start(&graph, &walker, explore(&graph, "startpos", hybrid, 0), 0, 0);
    walker.plies = 9999;
    CHECK(!walker_has_retired(&graph, &walker));
    walker.plies++;
    CHECK(walker_has_retired(&graph, &walker));
    graph_release(&graph);
}

/* Each of the first moves of many walkers, all from an untouched root, against its weight. */
static void check_profile(uint64_t profile, int exponent)
{
    enum { WALKERS = 4000 };
    const struct chess_position pos = position_of("k7/8/8/3q4/4P3/8/8/K7 w - -");
    struct graph graph = new_graph();
    const graph_id root = explore(&graph, fen_of(&pos), hybrid, 0);
    chess_move moves[CHESS_MAX_MOVES];
    int values[CHESS_MAX_MOVES];
    int drawn[CHESS_MAX_MOVES] = { 0 };
    const int count = chess_generate(&pos, moves);
    appraise_moves(graph.appraiser, &pos, moves, count, values);
    struct error err;
    CHECK_OK(graph_reserve(&graph, (size_t)count, &err), err);
    for (uint64_t i = 0; i < WALKERS; i++) {
        struct graph_walker walker;
        walker_start(&graph, &walker, root, 1, 4 * i + profile);
        struct graph_edge *edge = graph_edge(&graph, walker_step(&graph, &walker));
        drawn[graph_find_code(moves, count, edge->code)]++;
        edge->visits = graph_node(&graph, edge->to)->visits = 0;
    }
    double weights[CHESS_MAX_MOVES];
    double sum = 0;
    for (int i = 0; i < count; i++) {
        int better = 0;
        for (int j = 0; j < count; j++)
            better += values[j] > values[i];
        sum += weights[i] = pow(count - better, exponent);
    }
    for (int i = 0; i < count; i++) {
        const double expected = WALKERS * weights[i] / sum;
        check_context("profile %d, move %d: %d for %.0f", (int)profile, i, drawn[i], expected);
        CHECK(fabs(drawn[i] - expected) <= 3 * sqrt(expected) + 1);
    }
    graph_release(&graph);
}

static void each_profile_draws_by_its_own_power(void)
{
    check_profile(PROFILE_EXPLORER, 0);
    check_profile(PROFILE_GUIDED, 1);
    check_profile(PROFILE_STRONG, 3);
    check_profile(PROFILE_PRINCIPAL, 6);
}

static void check_is_best_untried(struct graph *graph, graph_id id)
{
    const struct graph_edge *edge = graph_edge(graph, id);
    const struct chess_position pos = position_at(graph, edge->from);
    chess_move moves[CHESS_MAX_MOVES];
    int values[CHESS_MAX_MOVES];
    const int count = chess_generate(&pos, moves);
    appraise_moves(graph->appraiser, &pos, moves, count, values);
    for (graph_id at = edge->next_move; at; at = graph_edge(graph, at)->next_move)
        values[graph_find_code(moves, count, graph_edge(graph, at)->code)] = INT16_MIN;
    for (int i = 0; i < count; i++)
        CHECK(values[i] <= values[graph_find_code(moves, count, edge->code)]);
}

/* A queen hangs, so some branches are far more attractive than others. */
static void coverage_is_fair_and_takes_the_best_untried_move(void)
{
    enum { STEPS = 6000 };
    static int turns[STEPS + 2];
    struct graph graph = new_graph();
    struct expedition expedition;
    set_out(&expedition, &graph, "3qk3/3p4/8/6B1/8/8/3P4/4K3 w - -", hybrid);
    const struct coverage *lane = &expedition.lanes[LANE_ROOT];
    uint32_t depth = 0;
    for (int i = 0; i < STEPS; i++) {
        const struct expedition_step step = take_step(&expedition);
        if (step.kind == STEP_WALK)
            continue;
        const graph_id from = graph_edge(&graph, step.edge)->from;
        CHECK_INT(step.edge, graph_count(&graph, PART_EDGES));
        check_is_best_untried(&graph, step.edge);
        CHECK(lane->queue.depth == depth || lane->queue.depth == depth + 1);
        depth = lane->queue.depth;
        graph_id waiting[STEPS];
        coverage_copy(lane, waiting);
        turns[from]++;
        for (size_t j = 0; j < lane->queue.length; j++)
            CHECK(turns[waiting[j]] == turns[from] || turns[waiting[j]] == turns[from] - 1);
    }
    CHECK(depth >= 2);
    for (graph_id at = graph_node(&graph, expedition.origin)->first_move; at;
         at = graph_edge(&graph, at)->next_move)
        CHECK_INT(graph_node(&graph, graph_edge(&graph, at)->to)->untried, 0);
    expedition_release(&expedition);
    graph_release(&graph);
}

static void the_focus_gets_work_below_its_line(void)
{
    static const char *const words[] = { "h4", "a5", "Rh3", "Ra6", "g4" };
    struct chess_position pos = position_of("startpos");
    chess_move line[COUNT_OF(words)];
    struct error err;
    for (size_t i = 0; i < COUNT_OF(words); chess_play(&pos, line[i++]))
        CHECK_OK(chess_parse_move(&pos, text_of(words[i]), &line[i], &err), err);
    struct graph graph = new_graph();
    explore(&graph, "startpos", (struct expedition_plan){ .focus = line, .focus_length = 5 }, 80);
    const graph_id end = node_after(&graph, "startpos", "h4 a5 Rh3 Ra6 g4");
    chess_move moves[CHESS_MAX_MOVES];
    CHECK_INT(chess_generate(&pos, moves) - graph_node(&graph, end)->untried, 10);
    graph_release(&graph);
}

const struct test tests[] = {
    TEST(the_schedule_is_diagonal),
    TEST(each_term_of_the_penalty_outweighs_the_next),
    TEST(walkers_take_the_least_penalty_and_retire_with_the_game),
    TEST(a_walker_retires_after_10000_plies),
    TEST(each_profile_draws_by_its_own_power),
    TEST(coverage_is_fair_and_takes_the_best_untried_move),
    TEST(the_focus_gets_work_below_its_line),
    { 0 },
};
