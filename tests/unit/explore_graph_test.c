/* The graph itself: its keys, values and proofs, and its file. */
#include <fcntl.h>
#include <unistd.h>

#include "check.h"
#include "chess/moves.h"
#include "explore/appraise.h"
#include "explore/backup.h"
#include "explore/choices.h"
#include "explore/exact.h"
#include "explore/grow.h"
#include "explore/layout.h"
#include "explore/source.h"
#include "explore/store.h"
#include "graphs.h"
#include "positions.h"

#define PERPETUAL "6k1/6p1/8/7Q/8/8/rq6/7K w - -"
#define CORNERED "k7/8/2K5/8/8/8/8/7R b - -"

static const struct expedition_plan hybrid = { .mode = MODE_HYBRID };

static void a_key_holds_the_whole_position(void)
{
    struct random random = { 1 };
    for (int i = 0; i < 3000; i++) {
        const struct chess_position pos = random_position(&random);
        const struct graph_key key = graph_key_of(&pos);
        struct chess_position back;
        graph_key_position(&key, &back);
        check_context("%s", fen_of(&pos));
        CHECK(chess_same(&pos, &back) && pos.by_color[BLACK] == back.by_color[BLACK]);
    }
}

static void move_orders_that_transpose_share_a_node(void)
{
    struct graph graph = new_graph();
    explore(&graph, "startpos", hybrid, 20000);
    const graph_id id = node_after(&graph, "startpos", "Nf3 Nf6 Nc3");
    CHECK_INT(node_after(&graph, "startpos", "Nc3 Nf6 Nf3"), id);
    const struct graph_edge *last = graph_edge(&graph, graph_node(&graph, id)->first_arrival);
    const graph_id first = node_after(&graph, "startpos", "Nf3 Nf6");
    const graph_id second = node_after(&graph, "startpos", "Nc3 Nf6");
    CHECK(last->next_arrival != GRAPH_NONE);
    CHECK_INT(last->from + graph_edge(&graph, last->next_arrival)->from, first + second);
    /* The clocks are no part of a node, but castling rights and a usable en passant square are. */
    CHECK_INT(node_after(&graph, "startpos", "Nf3 Nf6 Ng1 Ng8"), 1);
    CHECK_INT(node_after(&graph, "startpos", "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Ng1 Ng8"), GRAPH_NONE);
    explore(&graph, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", hybrid, 0);
    CHECK_INT(node_after(&graph, "4k3/8/8/3pP3/8/8/8/4K3 w - -", ""), GRAPH_NONE);
    graph_release(&graph);
}

static void an_estimate_depends_on_the_position_alone(void)
{
    struct random random = { 2 };
    struct appraiser *used = appraiser_new();
    for (int game = 0; game < 20; game++) {
        struct chess_position pos = random_position(&random);
        for (int ply = 0; ply < 30 && chess_can_move(&pos); ply++) {
            const chess_move move = random_move(&pos, &random);
            appraiser_use_desk(used, (uint64_t)random_below(&random, 2));
            const int estimate = appraise_after(used, &pos, move);
            chess_play(&pos, move);
            struct appraiser *fresh = appraiser_new();
            struct chess_position late = pos;
            late.quiet_plies = 120;
            check_context("%s", fen_of(&pos));
            CHECK_INT(estimate, appraise(fresh, &late));
            appraiser_free(fresh);
        }
    }
    appraiser_free(used);
}

/* There is only one solution to these equations, so nothing else needs checking. */
static void check_values(struct graph *graph)
{
    for (graph_id id = 1; id <= graph_count(graph, PART_NODES); id++) {
        struct graph_node node = *graph_node(graph, id);
        node.estimate = (int16_t)(node.untried > 0 ? node.estimate : -BACKUP_MATE);
        for (graph_id at = node.first_move; at; at = graph_edge(graph, at)->next_move) {
            const int value = backup_across(graph_node(graph, graph_edge(graph, at)->to)->value);
            node.estimate = (int16_t)(value > node.estimate ? value : node.estimate);
        }
        CHECK_INT(node.value, backup_own_value(&node));
        CHECK(node.marks == 0 && node.waiting == 0);
    }
}

static void values_are_backed_up_through_cycles(void)
{
    static const char *const roots[] = { KIWIPETE, PERPETUAL, "8/8/8/4k3/8/8/4P3/4K3 w - -",
                                         "8/8/k7/p1p1p1p1/P1P1P1P1/8/7P/KB6 w - -" };
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        struct graph graph = new_graph();
        for (int steps = 1; steps < 20000; steps *= 3) {
            check_context("%s after %d more", roots[i], steps);
            explore(&graph, roots[i], hybrid, steps);
            check_values(&graph);
        }
        graph_release(&graph);
    }
}

static void endless_play_is_proved_a_draw(void)
{
    struct graph graph = new_graph();
    const graph_id walled = explore(&graph, WALLED, hybrid, 20000);
    CHECK(facts_are(graph_node(&graph, walled)->facts, FACTS_DRAWN));
    CHECK_INT(graph.totals.solved, graph_count(&graph, PART_NODES));
    /* Black is a rook up but cannot get out of the checks, and may yet go wrong. */
    const graph_id perpetual = explore(&graph, PERPETUAL, hybrid, 20000);
    CHECK(facts_are(graph_node(&graph, perpetual)->facts, FACT_NOT_LOST));
    CHECK_INT(graph_node(&graph, perpetual)->value, 0);
    const graph_id bare = explore(&graph, "8/8/8/8/8/8/kP6/7K b - -", hybrid, 10);
    CHECK(facts_are(graph_node(&graph, bare)->facts, FACTS_DRAWN));
    graph_release(&graph);
}

/* Many of these walks end by the 75-move rule, in positions that are won. */
static void a_walk_that_ends_in_a_draw_proves_nothing(void)
{
    struct graph graph = new_graph();
    explore(&graph, "8/8/8/4k3/8/8/8/KQ6 w - - 149 90",
            (struct expedition_plan){ .mode = MODE_DOVETAIL }, 30000);
    for (graph_id id = 1; id <= graph_count(&graph, PART_NODES); id++) {
        const struct chess_position pos = position_at(&graph, id);
        if (pos.turn == WHITE && pos.by_piece[QUEEN])
            CHECK(!(graph_node(&graph, id)->facts & FACT_NOT_WON));
    }
    graph_release(&graph);
}

static bool is_exact(struct graph *graph, graph_id id)
{
    struct exactness memory = { 0 };
    const struct chess_position pos = position_at(graph, id);
    const bool exact = exactness_holds(&memory, graph, id, &pos);
    exactness_release(&memory);
    return exact;
}

static void a_mate_reaches_every_parent_and_gets_shorter(void)
{
    struct graph graph = new_graph();
    const graph_id root =
        explore(&graph, CORNERED, (struct expedition_plan){ .exact = true }, 99999);
    CHECK(facts_are(graph_node(&graph, root)->facts, FACTS_LOST) && is_exact(&graph, root));
    CHECK_INT(graph_node(&graph, root)->plies, 4);
    int bounds = 0;
    for (graph_id at = 1; at <= graph_count(&graph, PART_EDGES); at++) {
        const struct graph_node *parent = graph_node(&graph, graph_edge(&graph, at)->from);
        const struct graph_node *child = graph_node(&graph, graph_edge(&graph, at)->to);
        if (facts_are(child->facts, FACTS_LOST))
            CHECK(facts_are(parent->facts, FACTS_WON) && parent->plies <= child->plies + 1);
        if (facts_are(parent->facts, FACTS_LOST))
            CHECK(parent->untried == 0 && child->plies < parent->plies);
        bounds += at % 16 == 0 && parent->facts & FACT_MATE &&
                  !is_exact(&graph, graph_edge(&graph, at)->from);
    }
    CHECK(bounds > 0);
    graph_release(&graph);
}

static void explore_in_file(const char *path, const char *fen, int steps)
{
    struct graph graph = { 0 };
    struct graph_store store = { 0 };
    struct error err;
    CHECK_OK(graph_store_open(&store, &graph, path, &err), err);
    explore(&graph, fen, hybrid, steps);
    CHECK_OK(graph_store_save(&store, &graph, &err), err);
    graph_store_close(&store);
    graph_release(&graph);
}

static void check_same(const struct graph *a, const struct graph *b)
{
    CHECK(memcmp(&a->totals, &b->totals, sizeof a->totals) == 0);
    for (enum graph_part part = 0; part < PARTS; part++) {
        CHECK_INT(a->tables[part].count, b->tables[part].count);
        CHECK(memcmp(a->tables[part].space.data, b->tables[part].space.data,
                     a->tables[part].count * graph_record_sizes[part]) == 0);
    }
}

static void a_run_may_be_split_anywhere(void)
{
    static const char *const roots[] = { PERPETUAL, KIWIPETE, PERPETUAL, WALLED, KIWIPETE };
    struct random random = { 3 };
    struct graph whole = new_graph();
    const struct check_path file = check_new_file();
    const char *path = file.text;
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        const int first = random_below(&random, 5000);
        const int second = random_below(&random, 5000);
        explore(&whole, roots[i], hybrid, first + second);
        explore_in_file(path, roots[i], first);
        explore_in_file(path, roots[i], second);
    }
    struct graph split = { 0 };
    struct error err;
    CHECK_OK(graph_open(&split, path, &err), err);
    check_same(&whole, &split);
    graph_release(&whole);
    graph_release(&split);
}

static void damage_to_any_byte_is_noticed(void)
{
    const struct check_path file = check_new_file();
    const char *path = file.text;
    explore_in_file(path, "startpos", 8);
    const int fd = open(path, O_RDWR);
    char byte;
    for (off_t at = 0; pread(fd, &byte, 1, at) == 1; at += at < 140 ? 1 : 7) {
        struct graph graph = { 0 };
        struct error err;
        const char spoilt = (char)(byte ^ 1 << at % 8);
        check_context("byte %d", (int)at);
        CHECK(pwrite(fd, &spoilt, 1, at) == 1);
        CHECK(graph_open(&graph, path, &err) > STATUS_END);
        CHECK_CONTAINS(err.text, "is left as it is");
        CHECK(pwrite(fd, &byte, 1, at) == 1);
        graph_release(&graph);
    }
    close(fd);
}

static void a_large_file_is_read_only_as_far_as_it_is_asked(void)
{
    const struct check_path file = check_new_file();
    explore_in_file(file.text, "startpos", 500);
    struct graph graph = { 0 };
    struct error err;
    const int fd = open(file.text, O_WRONLY);
    const off_t node = sizeof(struct graph_header) + 2 * (GRAPH_BLOCK_SIZE + GRAPH_CHECK_SIZE);
    CHECK(pwrite(fd, "damage", 6, node) == 6 && close(fd) == 0);
    CHECK_OK(graph_open_piecewise(&graph, file.text, &err), err);
    CHECK_INT(node_after(&graph, "startpos", ""), 1);
    CHECK_OK(graph_status(&graph, &err), err);
    const struct graph_node *lost =
        graph_read(&graph, PART_NODES, 2 * graph_block_records(PART_NODES));
    CHECK(!graph_key_occupied(&lost->key) && graph_status(&graph, &err) == STATUS_DAMAGED);
    CHECK_CONTAINS(err.text, "the block of its nodes");
    graph_release(&graph);
}

static void another_evaluations_estimates_are_made_again(void)
{
    struct graph graph = new_graph();
    struct graph old = new_graph();
    explore(&graph, KIWIPETE, hybrid, 3000);
    explore(&old, KIWIPETE, hybrid, 3000);
    CHECK(!graph_renew_estimates(&old));
    old.totals.appraisal += 2;
    for (graph_id id = 1; id <= graph_count(&old, PART_NODES); id++)
        graph_node(&old, id)->estimate = graph_node(&old, id)->value = (int16_t)(id % 100);
    CHECK(graph_renew_estimates(&old));
    backup_values(&old);
    check_same(&graph, &old);
    graph_release(&graph);
    graph_release(&old);
}

const struct test tests[] = {
    TEST(a_key_holds_the_whole_position),
    TEST(move_orders_that_transpose_share_a_node),
    TEST(an_estimate_depends_on_the_position_alone),
    TEST(values_are_backed_up_through_cycles),
    TEST(endless_play_is_proved_a_draw),
    TEST(a_walk_that_ends_in_a_draw_proves_nothing),
    TEST(a_mate_reaches_every_parent_and_gets_shorter),
    TEST(a_run_may_be_split_anywhere),
    TEST(damage_to_any_byte_is_noticed),
    TEST(a_large_file_is_read_only_as_far_as_it_is_asked),
    TEST(another_evaluations_estimates_are_made_again),
    { 0 },
};
