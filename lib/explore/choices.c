#include "explore/choices.h"

#include "chess/moves.h"
#include "explore/appraise.h"
#include "explore/backup.h"
#include "explore/games.h"
#include "explore/grow.h"

struct graph_worth graph_worth_of(struct graph *graph, graph_id id)
{
    struct graph_node node = *(const struct graph_node *)graph_read(graph, PART_NODES, id);
    if (!graph_is_weighed(graph) && graph_key_occupied(&node.key)) {
        struct chess_position pos;
        graph_key_position(&node.key, &pos);
        node.estimate = (int16_t)appraise(graph->appraiser, &pos);
        node.value = (int16_t)backup_own_value(&node);
    }
    return (struct graph_worth){ node.value, node.facts & FACTS_RESULT, node.plies };
}

struct graph_worth graph_worth_at(struct graph *graph, const struct chess_position *pos)
{
    const struct graph_key key = graph_key_of(pos);
    const graph_id id = graph_find(graph, &key);
    if (id)
        return graph_worth_of(graph, id);
    const struct graph_sketch sketch = graph_sketch_of(pos, appraise(graph->appraiser, pos));
    const struct graph_node node = { .estimate = sketch.estimate, .facts = sketch.facts };
    return (struct graph_worth){ backup_own_value(&node), node.facts & FACTS_RESULT, 0 };
}

struct score graph_score(struct graph_worth worth)
{
    if (!(worth.facts & FACT_MATE))
        return score_centipawns(worth.value);
    const int moves = (worth.plies + 1) / 2;
    return (struct score){ SCORE_MATE, worth.facts & FACT_NOT_LOST ? moves : -moves };
}

struct graph_worth graph_worth_across(struct graph_worth after)
{
    return (struct graph_worth){
        .value = backup_across(after.value),
        .facts = (after.facts & FACT_MATE) | (after.facts & FACT_NOT_WON ? FACT_NOT_LOST : 0) |
                 (after.facts & FACT_NOT_LOST ? FACT_NOT_WON : 0),
        .plies = after.facts & FACT_MATE ? after.plies + 1 : 0,
    };
}

/* Of two level moves, the one that is proved safe is better. */
static int64_t merit_of(struct graph_worth worth)
{
    const int64_t haste = worth.value > 0 ? -worth.plies : worth.plies;
    return ((int64_t)worth.value * (1 << 20) + haste) * 4 + !!(worth.facts & FACT_NOT_LOST) * 2 +
           !(worth.facts & FACT_NOT_WON);
}

static int compare_values(const void *left, const void *right)
{
    const struct graph_choice *a = left;
    const struct graph_choice *b = right;
    if (merit_of(a->worth) != merit_of(b->worth))
        return merit_of(a->worth) > merit_of(b->worth) ? -1 : 1;
    return (a->edge > b->edge) - (a->edge < b->edge);
}

static int compare_games(const void *left, const void *right)
{
    const struct graph_choice *a = left;
    const struct graph_choice *b = right;
    return a->games == b->games ? compare_values(a, b) : a->games > b->games ? -1 : 1;
}

static int compare_visits(const void *left, const void *right)
{
    const struct graph_choice *a = left;
    const struct graph_choice *b = right;
    return a->visits == b->visits ? compare_values(a, b) : a->visits > b->visits ? -1 : 1;
}

void graph_sort_choices(struct graph_choice *choices, int count, enum graph_order order)
{
    static int (*const orders[])(const void *, const void *) = { [ORDER_VALUE] = compare_values,
                                                                 [ORDER_GAMES] = compare_games,
                                                                 [ORDER_VISITS] = compare_visits };
    qsort(choices, (size_t)count, sizeof *choices, orders[order]);
}

int graph_list_choices(struct graph *graph, graph_id id, const struct chess_position *pos,
                       struct graph_choice *out)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int legal = chess_generate(pos, moves);
    const struct graph_node *node = graph_read(graph, PART_NODES, id);
    int count = 0;
    for (graph_id at = node->first_move; at && count < legal;) {
        const struct graph_edge *edge = graph_read(graph, PART_EDGES, at);
        const struct graph_tally tally = graph_tally_of(graph, edge);
        const int i = graph_find_code(moves, legal, edge->code);
        if (i >= 0)
            out[count++] = (struct graph_choice){
                .move = moves[i],
                .edge = at,
                .target = edge->to,
                .worth = graph_worth_across(graph_worth_of(graph, edge->to)),
                .visits = edge->visits,
                .games = graph_tally_games(&tally),
            };
        at = edge->next_move;
    }
    graph_sort_choices(out, count, ORDER_VALUE);
    return count;
}

bool graph_keeps_proof(struct graph_worth position, struct graph_worth move)
{
    if (position.facts & FACT_MATE)
        return move.facts == position.facts && move.plies == position.plies;
    return facts_solve(position.facts) ? move.facts & FACT_NOT_LOST
                                       : !facts_are(move.facts, FACTS_LOST);
}

/* Whether the node's worth is that of the move, and not its own estimate or a table's word. */
static bool comes_from(struct graph *graph, graph_id id, const struct graph_choice *best)
{
    const struct graph_worth worth = graph_worth_of(graph, id);
    return graph_keeps_proof(worth, best->worth) &&
           (worth.facts & FACT_MATE ||
            (graph_is_weighed(graph) && best->worth.value >= worth.value));
}

void graph_follow(struct graph *graph, const struct chess_position *pos,
                  const struct graph_choice *choice, struct analysis_line *line)
{
    struct graph_choice choices[CHESS_MAX_MOVES];
    struct chess_position here = *pos;
    const struct graph_edge *first = graph_read(graph, PART_EDGES, choice->edge);
    graph_id passed[ANALYSIS_LONGEST_LINE + 1] = { first->from };
    *line = (struct analysis_line){ .score = graph_score(choice->worth) };
    for (choices[0] = *choice;;) {
        const graph_id id = choices[0].target;
        chess_play(&here, choices[0].move);
        line->moves[line->length++] = choices[0].move;
        line->depth = line->length;
        bool repeats = false;
        for (int i = 0; i < line->length; i++)
            repeats |= passed[i] == id;
        passed[line->length] = id;
        if (repeats || line->length == ANALYSIS_LONGEST_LINE ||
            graph_list_choices(graph, id, &here, choices) == 0 || !comes_from(graph, id, choices))
            return;
    }
}
