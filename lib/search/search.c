/* A search's memory and threads, and the limits that end a run. */
#include "search/search.h"

#include "base/clock.h"
#include "base/thread.h"
#include "search/worker.h"

enum {
    CHECK_EVERY = 512,
    /* The first depth is finished whatever the limit, unless the position is absurd. */
    GRACE_NODES = 20000,
    NODE_ALIGNMENT = 64,
};

/* 256 times the binary logarithm, in integers, so that no library's rounding changes a search. */
static int logarithm(int number)
{
    const int whole = 31 - __builtin_clz((unsigned)number);
    const int part = (number << 8 >> whole) - 256;
    return 256 * whole + part + part * (256 - part) / 750;
}

static struct search_worker *new_worker(struct search *search)
{
    const struct game_searching *game = search->config.rules->searching();
    const size_t stride = (game->node_size + NODE_ALIGNMENT - 1) / NODE_ALIGNMENT * NODE_ALIGNMENT;
    struct search_worker *worker = calloc(1, sizeof *worker);
    unsigned char *nodes = aligned_alloc(NODE_ALIGNMENT, stride * SEARCH_MOST_PLIES);
    if (!worker || !nodes) {
        free(worker);
        free(nodes);
        return NULL;
    }
    memset(nodes, 0, stride * SEARCH_MOST_PLIES);
    worker->search = search;
    worker->game = game;
    worker->node_memory = nodes;
    worker->frames = worker->frame_memory + SEARCH_FRAMES_BEFORE;
    for (int ply = 0; ply < SEARCH_MOST_PLIES; ply++)
        worker->frames[ply].node = (struct game_node *)(nodes + (size_t)ply * stride);
    for (int ply = -SEARCH_FRAMES_BEFORE; ply < 0; ply++) {
        worker->frames[ply].eval = VALUE_NONE;
        worker->frames[ply].following = worker->history.following[GAME_ARRIVALS];
    }
    return worker;
}

static struct search_config with_defaults(struct search_config config)
{
    config.threads = value_within(config.threads, 1, SEARCH_MOST_THREADS);
    config.noise = value_within(config.noise, 0, SEARCH_MOST_NOISE);
    if (config.hash_mib <= 0)
        config.hash_mib = SEARCH_USUAL_HASH_MIB;
    if (config.hash_mib > SEARCH_MOST_HASH_MIB)
        config.hash_mib = SEARCH_MOST_HASH_MIB;
    if (!config.evaluation)
        config.evaluation = config.rules->searching()->evaluations[0];
    return config;
}

enum status search_open(struct search **opened, const struct search_config *config,
                        struct error *err)
{
    struct search *search = calloc(1, sizeof *search);
    *opened = NULL;
    if (!search)
        return error_no_memory(err);
    search->config = with_defaults(*config);
    for (int depth = 1; depth < SEARCH_REDUCTIONS; depth++)
        for (int moves = 1; moves < SEARCH_REDUCTIONS; moves++)
            search->reductions[depth][moves] =
                (int16_t)(190 + logarithm(depth) * logarithm(moves) / 1280);
    enum status status = search_table_open(&search->table, search->config.hash_mib, err);
    for (int i = 0; status == STATUS_OK && i < search->config.threads; i++) {
        search->workers[i] = new_worker(search);
        if (!search->workers[i])
            status = error_no_memory(err);
    }
    if (status == STATUS_OK)
        *opened = search;
    else
        search_close(search);
    return status;
}

void search_close(struct search *search)
{
    if (!search)
        return;
    for (int i = 0; i < search->config.threads && search->workers[i]; i++) {
        free(search->workers[i]->node_memory);
        free(search->workers[i]);
    }
    search_table_close(&search->table);
    free(search);
}

void search_set_style(struct search *search, const struct search_config *config)
{
    search->config.oracle = config->oracle;
    search->config.full_width = config->full_width;
    search->config.noise = with_defaults(*config).noise;
    search->config.seed = config->seed;
}

void search_clear(struct search *search)
{
    search_table_clear(&search->table);
    for (int i = 0; i < search->config.threads; i++)
        memset(&search->workers[i]->history, 0, sizeof search->workers[i]->history);
}

int64_t search_nodes(const struct search *search)
{
    int64_t nodes = 0;
    for (int i = 0; i < search->config.threads; i++)
        nodes += atomic_load_explicit(&search->workers[i]->nodes, memory_order_relaxed);
    return nodes;
}

static bool is_over(const struct search *search, int64_t nodes)
{
    const struct analysis_request *request = search->request;
    return (request->limit.nodes > 0 && nodes >= request->limit.nodes) ||
           (request->watcher.stop && *request->watcher.stop) ||
           (search->pace.deadline > 0 && clock_ns() >= search->pace.deadline);
}

/* Any thread may find that the run is over, as the first one may be waiting for a core. */
void search_check_limits(struct search_worker *worker)
{
    struct search *search = worker->search;
    const int64_t nodes = search_nodes(search);
    const int64_t left = search->request->limit.nodes - nodes;
    worker->next_check = worker->nodes + (left > 0 && left < CHECK_EVERY ? left : CHECK_EVERY);
    if (worker == search->workers[0] && worker->depth == 1 && worker->nodes < GRACE_NODES)
        return;
    if (is_over(search, nodes))
        search->stopping = true;
    worker->stopped = search->stopping;
}

/* Plays through the game, for the keys of the positions that could still come again. */
static void set_root(struct search_worker *worker)
{
    struct search *search = worker->search;
    const struct analysis_request *request = search->request;
    const struct game_rules *rules = search->config.rules;
    struct game_node *root = worker->frames[0].node;
    struct game_node *next = worker->frames[1].node;
    worker->game->enter(root, request->start, search->config.evaluation);
    for (int i = 0; i < request->move_count; i++) {
        if (request->move_count - i <= SEARCH_PAST_PLIES)
            worker->keys[SEARCH_PAST_PLIES - (request->move_count - i)] = root->key;
        struct game_position pos = root->pos;
        rules->play(&pos, request->moves[i]);
        const bool descended = worker->game->descend(next, root, request->moves[i]);
        worker->game->enter(root, &pos, search->config.evaluation);
        root->reversible_plies = descended ? next->reversible_plies : 0;
    }
    worker->keys[SEARCH_PAST_PLIES] = root->key;
}

static void prepare(struct search_worker *worker)
{
    worker->nodes = worker->next_check = 0;
    worker->stopped = false;
    worker->depth = worker->no_pass_below = worker->listed = 0;
    for (int ply = 0; ply < SEARCH_MOST_PLIES; ply++) {
        worker->frames[ply].killer = GAME_NO_MOVE;
        worker->frames[ply].cutoffs = 0;
    }
}

static void *help(void *context)
{
    struct search_worker *worker = context;
    set_root(worker);
    search_list_root(worker);
    search_deepen(worker);
    return NULL;
}

/* Returns how many threads search, the caller's included. Fewer than asked is no failure. */
static int start_helpers(struct search *search)
{
    int count = 1;
    while (count < search->config.threads &&
           thread_start(&search->workers[count]->thread, help, search->workers[count]))
        count++;
    return count;
}

enum status search_run(struct search *search, const struct analysis_request *request,
                       struct analysis *analysis, struct error *err)
{
    struct search_worker *first = search->workers[0];
    search->pace = search_pace_of(request->limit);
    search->request = request;
    search->stopping = false;
    search->past_plies = value_min(request->move_count, SEARCH_PAST_PLIES);
    search_table_begin_run(&search->table);
    for (int i = 0; i < search->config.threads; i++)
        prepare(search->workers[i]);
    set_root(first);
    search->root_side = search->config.rules->ply(&first->frames[0].node->pos) % 2;
    if (search_list_root(first) == 0)
        return error_set(err, STATUS_INVALID, "there is no move to search");
    search->line_count =
        value_within(request->lines, 1, value_min(first->root_count, ANALYSIS_MOST_LINES));
    search_publish(first, 1);

    const int threads = start_helpers(search);
    search_deepen(first);
    search->stopping = true;
    for (int i = 1; i < threads; i++)
        pthread_join(search->workers[i]->thread, NULL);
    *analysis = search_answer(search);
    return STATUS_OK;
}
