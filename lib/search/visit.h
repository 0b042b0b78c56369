/* One node while it is searched, and the steps that the full search and quiescence share. */
#ifndef TABIYA_SEARCH_VISIT_H
#define TABIYA_SEARCH_VISIT_H

#include "search/history.h"

struct visit {
    struct search_worker *worker;
    struct search_frame *frame;
    int ply;
    int depth;
    int alpha;
    int beta;
    bool open;           /* its window is wider than a point, so its line may be shown */
    bool expects_cutoff; /* by its place in the tree */
    int left_out;        /* the index of a move that is not to be tried, or SEARCH_NO_INDEX */

    uint64_t key;
    struct search_entry entry; /* with its value as seen from the root */
    int raw_eval;
    int guess;      /* the evaluation, or the table's value where that knows better */
    bool improving; /* the evaluation is above that of this side's last turn */

    int best_value;
    int best; /* the index of a move that raised alpha, or SEARCH_NO_INDEX */
    int tried;
};

ALWAYS_INLINE struct visit visit_of(struct search_worker *worker, int ply, int depth, int alpha,
                                    int beta)
{
    return (struct visit){ .worker = worker,
                           .frame = &worker->frames[ply],
                           .ply = ply,
                           .depth = depth,
                           .alpha = alpha,
                           .beta = beta,
                           .open = beta - alpha > 1,
                           .left_out = SEARCH_NO_INDEX,
                           .best_value = -VALUE_INFINITE,
                           .best = SEARCH_NO_INDEX };
}

/* A draw by the move count nears without the position changing, so late values are kept apart. */
ALWAYS_INLINE uint64_t visit_key(const struct game_node *node)
{
    return node->reversible_plies < 40
               ? node->key
               : node->key ^ UINT64_C(0x9e3779b97f4a7c15) * (node->reversible_plies / 8U);
}

/* Makes the node at the next ply. False if the move is illegal. */
ALWAYS_INLINE bool visit_descend(struct search_worker *worker, int ply,
                                 const struct game_choice *choice)
{
    struct search_frame *frame = &worker->frames[ply];
    if (!worker->game->descend(frame[1].node, frame->node, choice->move))
        return false;
    __builtin_prefetch(search_bucket_of(&worker->search->table, visit_key(frame[1].node)));
    frame->played = choice->move;
    frame->following = worker->history.following[choice->arrival];
    worker->keys[SEARCH_PAST_PLIES + ply + 1] = frame[1].node->key;
    return true;
}

/* Coming back to a position of the search is as good as a draw; one of the game takes a third. */
ALWAYS_INLINE bool visit_repeats(const struct search_worker *worker, int ply)
{
    const uint64_t *keys = &worker->keys[SEARCH_PAST_PLIES + ply];
    const int reach =
        value_min(worker->frames[ply].node->reversible_plies, ply + worker->search->past_plies);
    bool seen = false;
    for (int back = 2; back <= reach; back += 2) {
        if (keys[-back] != keys[0])
            continue;
        if (back < ply || seen)
            return true;
        seen = true;
    }
    return false;
}

/* The value if it is known without a look at the moves; else VALUE_NONE. */
ALWAYS_INLINE int visit_known_value(struct search_worker *worker, int ply)
{
    const struct game_node *node = worker->frames[ply].node;
    if (node->outcome != GAME_PLAYING)
        return value_of_outcome(node->outcome, ply);
    if (visit_repeats(worker, ply))
        return 0;
    const struct search_oracle *oracle = worker->search->config.oracle;
    if (oracle && node->pieces <= oracle->most_pieces) {
        int plies = 0;
        const enum game_outcome outcome = oracle->probe(oracle, &node->pos, &plies);
        if (outcome != GAME_PLAYING)
            return value_of_outcome(outcome, ply + plies);
    }
    return VALUE_NONE;
}

/* Counts the node. Returns its value if there is nothing to search, else VALUE_NONE. */
ALWAYS_INLINE int visit_enter(struct visit *visit)
{
    struct search_worker *worker = visit->worker;
    visit->frame->line_length = 0;
    const int64_t nodes = atomic_load_explicit(&worker->nodes, memory_order_relaxed);
    if (UNLIKELY(nodes >= worker->next_check))
        search_check_limits(worker);
    if (UNLIKELY(worker->stopped))
        return 0;
    atomic_store_explicit(&worker->nodes, nodes + 1, memory_order_relaxed);
    const int known = visit_known_value(worker, visit->ply);
    if (known != VALUE_NONE)
        return known;
    if (UNLIKELY(visit->ply >= SEARCH_MOST_PLIES - 1))
        return worker->game->evaluate(visit->frame->node);
    /* No win from here can be quicker than one that has been found nearer the root. */
    if (visit->alpha >= VALUE_WIN - visit->ply - 1)
        return visit->alpha;
    return visit->beta <= visit->ply - VALUE_WIN ? visit->beta : VALUE_NONE;
}

/* Returns whether the table's entry settles the node. */
ALWAYS_INLINE bool visit_consult(struct visit *visit)
{
    visit->key = visit_key(visit->frame->node);
    visit->entry = search_table_find(&visit->worker->search->table, visit->key);
    visit->entry.value = value_put_off(visit->entry.value, visit->ply);
    visit->entry.on_line |= visit->open;
    return !visit->open && visit->entry.depth >= visit->depth &&
           search_entry_decides(&visit->entry, visit->beta);
}

ALWAYS_INLINE bool visit_is_calm(const struct visit *visit)
{
    return visit->frame->eval != VALUE_NONE;
}

ALWAYS_INLINE void visit_evaluate(struct visit *visit)
{
    struct search_frame *frame = visit->frame;
    if (frame->node->in_check || frame->node->must_capture) {
        visit->raw_eval = visit->guess = frame->eval = VALUE_NONE;
        return;
    }
    const struct search_entry *entry = &visit->entry;
    visit->raw_eval =
        entry->eval != VALUE_NONE ? entry->eval : visit->worker->game->evaluate(frame->node);
    frame->eval = history_corrected(visit->worker, visit->ply, visit->raw_eval);
    visit->guess = search_entry_decides(entry, frame->eval) && !value_is_proven(entry->value)
                       ? entry->value
                       : frame->eval;
}

/* Takes in the value of a move. Returns whether that is a cutoff. */
ALWAYS_INLINE bool visit_weigh(struct visit *visit, int index, int value)
{
    visit->best_value = value_max(visit->best_value, value);
    if (value <= visit->alpha)
        return false;
    visit->best = index;
    visit->alpha = value;
    struct search_frame *frame = visit->frame;
    if (visit->open) {
        frame->line[0] = frame->played;
        memcpy(frame->line + 1, frame[1].line, (size_t)frame[1].line_length * sizeof *frame->line);
        frame->line_length = frame[1].line_length + 1;
    }
    return value >= visit->beta;
}

/* The value of a node that has no legal move. */
ALWAYS_INLINE int visit_stuck_value(const struct visit *visit)
{
    return value_of_outcome(visit->frame->node->loses_if_stuck ? GAME_LOST : GAME_DRAWN,
                            visit->ply);
}

ALWAYS_INLINE void visit_store(const struct visit *visit, enum search_bound bound)
{
    search_table_store(
        &visit->worker->search->table, visit->key,
        (struct search_entry){ .value = value_put_off(visit->best_value, -visit->ply),
                               .eval = visit->raw_eval,
                               .depth = visit->depth,
                               .best = visit->best,
                               .bound = bound,
                               .on_line = visit->entry.on_line });
}

/* Whether evaluations may be trusted to prune, and by how much they must then clear a bound. */
ALWAYS_INLINE bool visit_trusts_eval(const struct visit *visit)
{
    return visit_is_calm(visit) && visit->worker->game->margin_percent > 0 &&
           !visit->worker->full_width;
}

ALWAYS_INLINE int visit_margin(const struct visit *visit, int centipawns)
{
    return centipawns * visit->worker->game->margin_percent / 100;
}

ALWAYS_INLINE bool visit_nets(const struct visit *visit, const struct game_choice *choice,
                              int least)
{
    const struct game_searching *game = visit->worker->game;
    return !game->nets || game->nets(visit->frame->node, choice->move, least);
}

#endif
