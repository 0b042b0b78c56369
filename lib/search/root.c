/* The root: iterative deepening, aspiration windows, several lines, and noise. */
#include "base/hash.h"
#include "search/visit.h"

enum { FIRST_WINDOW = 14, WINDOW_DEPTH = 4, THOROUGH_DEPTH = 3, THOROUGH_NODES = 50000 };

/* Noise never hides a proven result or makes one up. */
static int with_noise(int value, int noise)
{
    return value_is_proven(value) ? value
                                  : value_within(value + noise, 1 - VALUE_PROVEN, VALUE_PROVEN - 1);
}

static int noise_for(const struct search_worker *worker, game_move move)
{
    const struct search_config *config = &worker->search->config;
    const uint64_t hash = hash_add(hash_add(config->seed, worker->frames[0].node->key), move);
    return (int)(hash % (uint64_t)(2 * config->noise + 1)) - config->noise;
}

/* Stable, so that moves which are only known to be worse keep their order. */
static void sort_by_merit(struct search_root_move **moves, int count)
{
    for (int i = 1; i < count; i++) {
        struct search_root_move *move = moves[i];
        int at = i;
        for (; at > 0 && moves[at - 1]->merit < move->merit; at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
}

int search_list_root(struct search_worker *worker)
{
    struct game_node *root = worker->frames[0].node;
    int loud;
    const int count = worker->game->generate(root, false, worker->choices, &loud);
    worker->root_count = 0;
    for (int i = 0; i < count; i++) {
        const struct game_choice *choice = &worker->choices[i];
        if (!analysis_is_candidate(worker->search->request, choice->move) ||
            !visit_descend(worker, 0, choice))
            continue;
        const int known = visit_known_value(worker, 1);
        struct search_root_move *move = &worker->root_moves[worker->root_count];
        move->choice = *choice;
        move->loud = i < loud;
        move->noise = noise_for(worker, choice->move);
        move->value =
            known != VALUE_NONE ? -known : -worker->game->evaluate(worker->frames[1].node);
        move->merit = move->expected = with_noise(move->value, move->noise);
        move->nodes = 0;
        move->line_length = 1;
        move->line[0] = choice->move;
        worker->ranked[worker->root_count++] = move;
    }
    sort_by_merit(worker->ranked, worker->root_count);
    worker->frames[0].eval =
        root->in_check || root->must_capture ? VALUE_NONE : worker->game->evaluate(root);
    return worker->root_count;
}

/* The bounds are merits. `tried` moves have been searched before this one. */
static int value_of_root_move(struct search_worker *worker, const struct search_root_move *move,
                              int depth, int tried, int alpha, int beta)
{
    const int least = with_noise(alpha, -move->noise);
    const int most = with_noise(beta, -move->noise);
    if (tried > 0) {
        const int reduction =
            move->loud || worker->frames[1].node->in_check || worker->full_width
                ? 0
                : worker->search->reductions[value_min(depth, SEARCH_REDUCTIONS - 1)]
                                            [value_min(tried, SEARCH_REDUCTIONS - 1)] /
                          256 -
                      1;
        int value = VALUE_INFINITE;
        if (reduction > 0 && depth > 2)
            value = -search_tree(worker, 1, value_max(depth - 1 - reduction, 1), -least - 1, -least,
                                 true);
        if (value > least)
            value = -search_tree(worker, 1, depth - 1, -least - 1, -least, true);
        if (value <= least)
            return value;
    }
    return -search_tree(worker, 1, depth - 1, -most, -least, false);
}

static void keep_line(struct search_root_move *move, const struct search_frame *next, int value)
{
    move->value = value;
    memcpy(move->line + 1, next->line, (size_t)next->line_length * sizeof *move->line);
    move->line_length = next->line_length + 1;
}

/* A better move need not wait for the end of its depth to be played, nor, if alone, to be shown. */
static void take_early(struct search_worker *worker, int rank, bool exact)
{
    struct search *search = worker->search;
    if (worker != search->workers[0])
        return;
    search->choice = worker->ranked[rank]->choice.move;
    if (exact && search->line_count == 1) {
        sort_by_merit(worker->ranked, rank + 1);
        search_publish(worker, worker->depth);
    }
}

/* Finds the best of the moves from `first` on, and returns its merit. */
static int search_window(struct search_worker *worker, int first, int depth, int alpha, int beta)
{
    int best = -VALUE_INFINITE;
    for (int rank = first; rank < worker->root_count; rank++)
        worker->ranked[rank]->merit = -VALUE_INFINITE;
    for (int rank = first; rank < worker->root_count && best < beta; rank++) {
        struct search_root_move *move = worker->ranked[rank];
        const int64_t nodes_before = worker->nodes;
        visit_descend(worker, 0, &move->choice);
        const int value = value_of_root_move(worker, move, depth, rank - first, alpha, beta);
        move->nodes += worker->nodes - nodes_before;
        if (worker->stopped)
            break;
        const int merit = with_noise(value, move->noise);
        best = value_max(best, merit);
        if (merit <= alpha)
            continue;
        alpha = move->merit = move->expected = merit;
        keep_line(move, &worker->frames[1], value);
        if (first == 0)
            take_early(worker, rank, merit < beta);
    }
    sort_by_merit(worker->ranked + first, worker->root_count - first);
    return best;
}

/* Starts with a narrow window around the last value, and widens the side that fails. */
static void search_line(struct search_worker *worker, int rank)
{
    const int expected = worker->ranked[rank]->expected;
    int width = worker->depth < WINDOW_DEPTH || value_is_proven(expected)
                    ? 2 * VALUE_INFINITE
                    : FIRST_WINDOW + abs(expected) / 16;
    int alpha = value_max(expected - width, -VALUE_INFINITE);
    int beta = value_min(expected + width, VALUE_INFINITE);
    for (;;) {
        const int merit = search_window(worker, rank, worker->depth, alpha, beta);
        if (worker->stopped || (merit > alpha && merit < beta))
            return;
        width = value_is_proven(merit) ? 2 * VALUE_INFINITE
                                       : value_min(width + width / 2, 2 * VALUE_INFINITE);
        if (merit <= alpha)
            alpha = value_max(merit - width, -VALUE_INFINITE);
        else
            beta = value_min(merit + width, VALUE_INFINITE);
    }
}

/* Pruning can hide a quicker win, so the search goes well past the length of the one it has. */
static bool is_settled(const struct search_worker *worker)
{
    const struct search *search = worker->search;
    if (worker->root_count == 1 && search->pace.in_game && worker->depth >= WINDOW_DEPTH)
        return true;
    for (int rank = 0; rank < search->line_count; rank++) {
        const int value = worker->ranked[rank]->value;
        if (!value_is_proven(value) || worker->depth < 2 * (VALUE_WIN - abs(value)) + 10)
            return false;
    }
    return true;
}

/* What the caller's thread keeps from one depth to the next. */
struct trend {
    game_move best;
    int steady_depths;
    int values[2];
};

/* Reports a finished depth, and returns whether to start another. */
static bool close_depth(struct search_worker *worker, struct trend *trend)
{
    struct search *search = worker->search;
    search_publish(worker, worker->depth);
    const struct analysis_watcher *watcher = &search->request->watcher;
    if (watcher->report) {
        const struct analysis so_far = search_answer(search);
        watcher->report(watcher->context, &so_far);
    }
    const struct search_root_move *best = worker->ranked[0];
    const struct search_doubt doubt = {
        .steady_depths = best->choice.move == trend->best ? trend->steady_depths + 1 : 0,
        .best_percent = (int)(100 * best->nodes / (worker->nodes + 1)),
        .fall = worker->depth > 2 ? trend->values[1] - best->value : 0,
    };
    *trend =
        (struct trend){ best->choice.move, doubt.steady_depths, { best->value, trend->values[0] } };
    worker->next_check = 0;
    return !is_settled(worker) && search_pace_allows(&search->pace, doubt);
}

/*
 * Pruning can hide even a mate in two for many plies, if it comes by zugzwang or a quiet sacrifice.
 * The first depths are cheap enough to do in full, unless every node counts.
 */
static bool is_thorough(const struct search_worker *worker)
{
    const struct analysis_limit *limit = &worker->search->request->limit;
    return worker->depth <= THOROUGH_DEPTH && limit->clock.left_ms[0] == 0 &&
           (limit->nodes == 0 || limit->nodes >= THOROUGH_NODES);
}

void search_deepen(struct search_worker *worker)
{
    struct search *search = worker->search;
    const int asked = search->request->limit.depth;
    const int last = asked > 0 ? value_min(asked, SEARCH_MOST_DEPTH) : SEARCH_MOST_DEPTH;
    struct trend trend = { 0 };
    for (worker->depth = 1; worker->depth <= last; worker->depth++) {
        worker->full_width = search->config.full_width || is_thorough(worker);
        for (int rank = 0; rank < search->line_count && !worker->stopped; rank++)
            search_line(worker, rank);
        if (worker->stopped)
            return;
        sort_by_merit(worker->ranked, search->line_count);
        if (worker == search->workers[0] && !close_depth(worker, &trend))
            return;
    }
}
