#include "analyze/explore_answer.h"

#include "chess/moves.h"
#include "chess/rules.h"
#include "explore/exact.h"
#include "explore/games.h"

struct explore_totals explore_totals_of(struct graph *graph)
{
    return (struct explore_totals){ .nodes = graph_count(graph, PART_NODES),
                                    .edges = graph_count(graph, PART_EDGES),
                                    .roots = graph->tables[PART_ROOTS].count,
                                    .rest = graph->totals };
}

double explore_share_of(const struct graph_tally *tally, enum color mover)
{
    const uint64_t decided = graph_tally_games(tally) - tally->results[RESULT_UNKNOWN];
    const double points = tally->results[mover == WHITE ? RESULT_WHITE : RESULT_BLACK] +
                          tally->results[RESULT_DRAW] / 2.0;
    return decided > 0 ? points / (double)decided : -1;
}

uint64_t explore_rating_of(const struct graph_tally *tally, enum color side)
{
    const uint64_t rated = tally->rated[side];
    return rated > 0 ? (tally->rating_sums[side] + rated / 2) / rated : 0;
}

/* Scores the line in focus by where it ends, and goes on with the best play from there. */
static void follow_focus(struct explore_answer *answer, struct graph *graph)
{
    struct analysis_line *line = &answer->focus;
    struct chess_position pos = *chess_of(&answer->board.pos);
    for (int i = 0; i < line->length; i++)
        chess_play(&pos, (chess_move)line->moves[i]);
    const struct graph_key key = graph_key_of(&pos);
    const graph_id id = graph_find(graph, &key);
    if (!id || line->length == 0)
        return;
    struct graph_worth worth = graph_worth_of(graph, id);
    for (int i = 0; i < line->length; i++)
        worth = graph_worth_across(worth);
    line->score = graph_score(worth);
    struct graph_choice choices[CHESS_MAX_MOVES];
    struct analysis_line rest = { 0 };
    if (graph_list_choices(graph, id, &pos, choices) > 0)
        graph_follow(graph, &pos, choices, &rest);
    for (int i = 0; i < rest.length && line->length < ANALYSIS_LONGEST_LINE; i++)
        line->moves[line->length++] = rest.moves[i];
    line->depth = line->length;
}

static int lines_wanted(const struct explore_run *run, bool json)
{
    if (run->lines > 0)
        return run->lines;
    if (run->rival)
        return run->engines.lines;
    return run->format == EXPLORE_EPD && !json ? 1 : CHESS_MAX_MOVES;
}

static void describe_lines(struct explore_answer *answer, struct graph *graph, graph_id id,
                           const struct graph_choice *choices)
{
    const struct chess_position *pos = chess_of(&answer->board.pos);
    struct exactness memory = { 0 };
    answer->exact = exactness_holds(&memory, graph, id, pos);
    for (int i = 0; i < answer->count; i++) {
        struct explore_line *line = &answer->lines[i];
        struct chess_position after = *pos;
        chess_play(&after, choices[i].move);
        line->choice = choices[i];
        line->exact = exactness_holds(&memory, graph, choices[i].target, &after);
        line->tally = graph_tally_of(graph, graph_read(graph, PART_EDGES, choices[i].edge));
        graph_follow(graph, pos, &choices[i], &line->line);
    }
    exactness_release(&memory);
}

enum status explore_ask(struct explore_answer *answer, const struct explore_run *run,
                        struct graph *graph, bool json, struct error *err)
{
    const struct chess_position *pos = chess_of(&answer->board.pos);
    const struct graph_key key = graph_key_of(pos);
    const graph_id id = graph_find(graph, &key);
    answer->totals = explore_totals_of(graph);
    answer->known = id != GRAPH_NONE;
    if (!id || answer->status != CHESS_PLAYING)
        return STATUS_OK;
    const struct graph_root *root = graph_find_root(graph, id);
    answer->root = root ? *root : answer->root;
    answer->node = *(const struct graph_node *)graph_read(graph, PART_NODES, id);
    answer->worth = graph_worth_of(graph, id);
    follow_focus(answer, graph);

    struct graph_choice choices[CHESS_MAX_MOVES];
    answer->ranked = graph_list_choices(graph, id, pos, choices);
    for (int i = 0; i < answer->ranked; i++) {
        const struct graph_tally tally =
            graph_tally_of(graph, graph_read(graph, PART_EDGES, choices[i].edge));
        graph_tally_add(&answer->tally, &tally);
        answer->ranking[i] = choices[i].move;
    }
    if (answer->ranked > 0 && graph_keeps_proof(answer->worth, choices[0].worth))
        answer->best = choices[0].move;
    /* Someone who only looks a position up in their games wants to know what was played. */
    const bool browses = !json && run->format == EXPLORE_TABLE && !answer->stopped && !run->rival &&
                         !run->order_given;
    graph_sort_choices(choices, answer->ranked, browses ? ORDER_GAMES : run->order);
    const int wanted = lines_wanted(run, json);
    answer->count = answer->ranked < wanted ? answer->ranked : wanted;
    answer->lines = calloc((size_t)answer->count + 1, sizeof *answer->lines);
    if (!answer->lines)
        return error_no_memory(err);
    describe_lines(answer, graph, id, choices);
    return STATUS_OK;
}
