#include "perft/count.h"

#include <inttypes.h>

#include "base/pool.h"
#include "perft/split.h"
#include "perft/walk.h"

enum {
    /* So many that the largest is a small part of a thread's work, and progress is smooth. */
    LEAST_TASKS = 4096,
    TASKS_PER_JOB = 256,
    /* The same position is first reached in two ways after three plies. */
    FIRST_TRANSPOSITION = 3,
};

struct run {
    struct perft_walk walk;
    struct perft_tasks tasks;
    struct perft_division *division; /* one of these two gets the results */
    struct perft_tally *tally;
    size_t handed_out;
    double share_done;
};

static size_t task_count(const struct run *run)
{
    return run->tasks.end - run->tasks.first;
}

/* Each task has a slot of its own in the pool, so no thread ever waits for a slower one. */
static struct perft_task *task_in(const struct run *run, int slot)
{
    return &run->tasks.items[run->tasks.first + (size_t)slot];
}

static enum pool_read hand_out(void *context, int slot)
{
    (void)slot;
    struct run *run = context;
    return ++run->handed_out < task_count(run) ? POOL_BATCH : POOL_LAST;
}

static void work(void *context, int slot, int worker)
{
    (void)worker;
    struct run *run = context;
    struct perft_task *task = task_in(run, slot);
    struct perft_tally result = { 0 };
    if (run->tally)
        perft_walk_tally(&run->walk, &task->pos, task->depth, &result);
    else
        result.nodes = perft_walk_count(&run->walk, &task->pos, task->depth);
    task->result = result;
}

static bool gather(void *context, int slot)
{
    struct run *run = context;
    const struct perft_task *task = task_in(run, slot);
    if (run->tally) {
        /* Without a table, these would take centuries to wrap. */
        run->tally->nodes += task->result.nodes;
        for (int i = 0; i < GAME_MOST_STATISTICS; i++)
            run->tally->totals[i] += task->result.totals[i];
    } else {
        run->division->total = perft_walk_add(&run->walk, run->division->total, task->result.nodes);
        run->division->nodes[task->branch] += task->result.nodes;
    }
    const struct perft_counter *counter = run->walk.counter;
    const uint64_t before = (uint64_t)(run->share_done * PERFT_PROGRESS_WHOLE);
    run->share_done += task->share;
    const uint64_t after = (uint64_t)(run->share_done * PERFT_PROGRESS_WHOLE);
    if (counter->advance)
        counter->advance(counter->context, after - before, task->result.nodes);
    return atomic_load(&run->walk.halt) == PERFT_GOING;
}

/* `depth` is that of the whole count. */
static enum status run_tasks(struct run *run, int depth, struct error *err)
{
    static const struct pool_stages stages = { hand_out, work, gather, NULL };
    const struct perft_counter *counter = run->walk.counter;
    const struct game_counting *counting = counter->rules->counting;
    const bool slow = counter->no_bulk || run->tally;
    const int task_depth = counting->quick_depth - slow;
    const int jobs = counter->jobs > 1 && depth > task_depth ? counter->jobs : 1;
    /* A small count would spend longer on touching the table's pages than it could save. */
    if (counter->table && counter->table->buckets &&
        depth > counting->hash_depth + FIRST_TRANSPOSITION)
        run->walk.table = counter->table;

    const size_t wanted = LEAST_TASKS + (size_t)jobs * TASKS_PER_JOB;
    if (!perft_tasks_split(&run->tasks, counter->rules, wanted, task_depth))
        return error_no_memory(err);
    if (task_count(run) > 0 && pool_run(&stages, run, jobs, (int)task_count(run), err) != STATUS_OK)
        return err->code;
    const enum perft_halt halt = atomic_load(&run->walk.halt);
    if (halt == PERFT_TOO_MANY)
        return error_set(err, STATUS_INVALID,
                         "the count at depth %d is past the limit of %" PRIu64 " (64 bits)", depth,
                         UINT64_MAX);
    if (halt == PERFT_TOO_LATE)
        return error_set(err, STATUS_INVALID, "the count timed out");
    return STATUS_OK;
}

static enum status finish(struct run *run, bool ready, int depth, struct error *err)
{
    const enum status status = ready ? run_tasks(run, depth, err) : error_no_memory(err);
    perft_tasks_release(&run->tasks);
    return status;
}

static bool add_root(struct run *run, const struct game_position *pos, int depth)
{
    const struct perft_task root = { .pos = *pos, .depth = depth, .share = 1 };
    return perft_tasks_add(&run->tasks, &root);
}

enum status perft_count(const struct perft_counter *counter, const struct game_position *pos,
                        int depth, uint64_t *nodes, struct error *err)
{
    struct perft_division whole;
    whole.total = whole.nodes[0] = 0;
    struct run run = { .walk = { .counter = counter }, .division = &whole };
    const enum status status = finish(&run, add_root(&run, pos, depth), depth, err);
    *nodes = whole.total;
    return status;
}

enum status perft_divide(const struct perft_counter *counter, const struct game_position *pos,
                         int depth, struct perft_division *division, struct error *err)
{
    struct run run = { .walk = { .counter = counter }, .division = division };
    division->move_count = counter->rules->generate(pos, division->moves);
    division->total = 0;
    bool ready = true;
    for (int i = 0; i < division->move_count && ready; i++) {
        struct perft_task task = {
            .pos = *pos, .depth = depth - 1, .branch = i, .share = 1.0 / division->move_count
        };
        counter->rules->play(&task.pos, division->moves[i]);
        division->nodes[i] = 0;
        ready = perft_tasks_add(&run.tasks, &task);
    }
    return finish(&run, ready, depth, err);
}

enum status perft_tally(const struct perft_counter *counter, const struct game_position *pos,
                        int depth, struct perft_tally *tally, struct error *err)
{
    *tally = (struct perft_tally){ 0 };
    struct run run = { .walk = { .counter = counter }, .tally = tally };
    return finish(&run, add_root(&run, pos, depth), depth, err);
}
