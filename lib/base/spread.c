#include "base/spread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

#include "base/pool.h"

/* Each of the pool's batches is one thread's share: it takes runs until none is left. */
struct spreading {
    spread_task *task;
    void *context;
    size_t count;
    size_t grain;
    int shares_left;
    atomic_size_t next;
};

static enum pool_read start_share(void *context, int slot)
{
    (void)slot;
    struct spreading *spreading = context;
    return --spreading->shares_left > 0 ? POOL_BATCH : POOL_LAST;
}

static void work_share(void *context, int slot, int worker)
{
    (void)slot;
    struct spreading *spreading = context;
    const size_t count = spreading->count, grain = spreading->grain;
    for (size_t first; (first = atomic_fetch_add(&spreading->next, grain)) < count;)
        spreading->task(spreading->context, first, count - first > grain ? first + grain : count,
                        worker);
}

static bool end_share(void *context, int slot)
{
    (void)context, (void)slot;
    return true;
}

enum status spread_work(spread_task *task, void *context, size_t count, size_t grain, int jobs,
                        struct error *err)
{
    static const struct pool_stages stages = { start_share, work_share, end_share, NULL };
    if (count == 0)
        return STATUS_OK;
    const size_t runs = (count + grain - 1) / grain;
    const int shares = runs < (size_t)jobs ? (int)runs : jobs;
    struct spreading spreading = { task, context, count, grain, shares, 0 };
    return pool_run(&stages, &spreading, shares, shares, err);
}

struct checking {
    spread_checked_task *task;
    void *context;
    pthread_mutex_t lock;
    atomic_size_t first_failed;
    struct error *err;
};

static void check_run(void *context, size_t first, size_t end, int worker)
{
    (void)worker;
    struct checking *checking = context;
    struct error err;
    if (first > checking->first_failed ||
        checking->task(checking->context, first, end, &err) == STATUS_OK)
        return;
    pthread_mutex_lock(&checking->lock);
    if (first < checking->first_failed) {
        checking->first_failed = first;
        *checking->err = err;
    }
    pthread_mutex_unlock(&checking->lock);
}

enum status spread_checked(spread_checked_task *task, void *context, size_t count, size_t grain,
                           int jobs, struct error *err)
{
    struct checking checking = { task, context, PTHREAD_MUTEX_INITIALIZER, SIZE_MAX, err };
    const enum status status = spread_work(check_run, &checking, count, grain, jobs, err);
    return checking.first_failed == SIZE_MAX ? status : err->code;
}
