#include "base/pool.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/thread.h"

struct worker {
    struct pool *pool;
    pthread_t thread;
    int index;
};

struct pool {
    const struct pool_stages *stages;
    void *context;
    int jobs;
    int slots;
    struct worker *workers;

    /* Held for the whole of a read; guards `started` and `exhausted`. Taken before `lock`. */
    pthread_mutex_t reading;
    int started;
    bool exhausted;

    pthread_mutex_t lock;
    pthread_cond_t slot_freed;
    bool *worked;
    uint64_t read_count;
    uint64_t written_count;
    bool writing;
    bool stopped;
};

static void *run_worker(void *argument);

/* A thread that cannot be had only makes the run slower. */
static void start_worker(struct pool *pool)
{
    struct worker *worker = &pool->workers[pool->started];
    *worker = (struct worker){ .pool = pool, .index = pool->started };
    pool->started += thread_start(&worker->thread, run_worker, worker);
}

/* The next slot in order, once it is free; -1 if the run was stopped. */
static int claim_slot(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopped && pool->read_count - pool->written_count >= (uint64_t)pool->slots)
        pthread_cond_wait(&pool->slot_freed, &pool->lock);
    const int slot = pool->stopped ? -1 : (int)(pool->read_count++ % (uint64_t)pool->slots);
    pthread_mutex_unlock(&pool->lock);
    return slot;
}

/* A read is usually over sooner than a sleeping thread could be woken, so try for a while first. */
static void wait_for_turn(struct pool *pool)
{
    enum { TRIES = 4000 };
    for (int i = 0; i < TRIES; i++)
        if (pthread_mutex_trylock(&pool->reading) == 0)
            return;
    pthread_mutex_lock(&pool->reading);
}

static int read_batch(struct pool *pool)
{
    wait_for_turn(pool);
    const int slot = pool->exhausted ? -1 : claim_slot(pool);
    const enum pool_read result = slot < 0 ? POOL_END : pool->stages->read(pool->context, slot);
    if (result != POOL_BATCH)
        pool->exhausted = true;
    else if (pool->started < pool->jobs)
        start_worker(pool);
    pthread_mutex_unlock(&pool->reading);
    return result == POOL_END ? -1 : slot;
}

/* Whoever finds the oldest batch finished writes it, and every finished one behind it. */
static void finish_batch(struct pool *pool, int slot)
{
    pthread_mutex_lock(&pool->lock);
    pool->worked[slot] = true;
    while (!pool->writing && !pool->stopped) {
        const int oldest = (int)(pool->written_count % (uint64_t)pool->slots);
        if (!pool->worked[oldest])
            break;
        pool->writing = true;
        pthread_mutex_unlock(&pool->lock);
        const bool go_on = pool->stages->write(pool->context, oldest);
        pthread_mutex_lock(&pool->lock);
        pool->writing = false;
        pool->stopped = !go_on;
        pool->worked[oldest] = false;
        pool->written_count++;
        pthread_cond_signal(&pool->slot_freed);
    }
    pthread_mutex_unlock(&pool->lock);
}

static void *run_worker(void *argument)
{
    const struct worker *worker = argument;
    struct pool *pool = worker->pool;
    for (int slot; (slot = read_batch(pool)) >= 0;) {
        pool->stages->work(pool->context, slot, worker->index);
        finish_batch(pool, slot);
    }
    if (pool->stages->leave)
        pool->stages->leave(pool->context, worker->index);
    return NULL;
}

enum status pool_run(const struct pool_stages *stages, void *context, int jobs, int slots,
                     struct error *err)
{
    struct pool pool = {
        .stages = stages,
        .context = context,
        .jobs = jobs,
        .slots = slots,
        .workers = calloc((size_t)jobs, sizeof *pool.workers),
        .reading = PTHREAD_MUTEX_INITIALIZER,
        .started = 1,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .slot_freed = PTHREAD_COND_INITIALIZER,
        .worked = calloc((size_t)slots, sizeof *pool.worked),
    };
    const bool ready = pool.workers && pool.worked;
    if (ready) {
        pool.workers[0].pool = &pool;
        run_worker(&pool.workers[0]);
        for (int i = 1; i < pool.started; i++)
            pthread_join(pool.workers[i].thread, NULL);
    }
    pthread_cond_destroy(&pool.slot_freed);
    pthread_mutex_destroy(&pool.lock);
    pthread_mutex_destroy(&pool.reading);
    free(pool.worked);
    free(pool.workers);
    return ready ? STATUS_OK : error_no_memory(err);
}
