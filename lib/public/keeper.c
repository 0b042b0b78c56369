#include "public/keeper.h"

#include <signal.h>
#include <unistd.h>

#include "base/thread.h"

enum keeper_stage { KEEPER_OPENING, KEEPER_STAYING, KEEPER_LEAVING };

struct keeper {
    pid_t host;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    enum keeper_stage stage;

    /* The caller's, which waits while they are in use. */
    struct engine **engine;
    const struct engine_config *config;
    struct error *err;
    enum status status;
};

static void enter(struct keeper *keeper, enum keeper_stage stage)
{
    pthread_mutex_lock(&keeper->lock);
    keeper->stage = stage;
    pthread_cond_signal(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
}

static void await(struct keeper *keeper, enum keeper_stage stage)
{
    pthread_mutex_lock(&keeper->lock);
    while (keeper->stage != stage)
        pthread_cond_wait(&keeper->changed, &keeper->lock);
    pthread_mutex_unlock(&keeper->lock);
}

static void *keep(void *context)
{
    struct keeper *keeper = context;
    keeper->status = engine_open(keeper->engine, keeper->config, NULL, keeper->err);
    /* The host's signals are for its own threads. Any sooner, the child would inherit the mask. */
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    enter(keeper, KEEPER_STAYING);
    await(keeper, KEEPER_LEAVING);
    return NULL;
}

static void discard(struct keeper *keeper)
{
    pthread_mutex_destroy(&keeper->lock);
    pthread_cond_destroy(&keeper->changed);
    free(keeper);
}

enum status keeper_open_engine(struct keeper **keeper, struct engine **engine,
                               const struct engine_config *config, struct error *err)
{
    struct keeper *self = malloc(sizeof *self);
    *keeper = NULL;
    if (!self)
        return error_no_memory(err);
    *self = (struct keeper){ .host = getpid(), .engine = engine, .config = config, .err = err };
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    if (!thread_start(&self->thread, keep, self)) {
        discard(self);
        return error_set(err, STATUS_ENGINE, "cannot start a thread for the engine");
    }
    await(self, KEEPER_STAYING);
    *keeper = self;
    return self->status;
}

bool keeper_is_in_parent(const struct keeper *keeper)
{
    return keeper && keeper->host != getpid();
}

void keeper_dismiss(struct keeper *keeper)
{
    if (!keeper)
        return;
    enter(keeper, KEEPER_LEAVING);
    pthread_join(keeper->thread, NULL);
    discard(keeper);
}
