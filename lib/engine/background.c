#include "engine/background.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/thread.h"

struct question {
    uint64_t number;
    bool searches;
    struct engine_config config;
    struct analysis_request request;
    struct game_position start;
    game_move moves[LIMIT_LINE_PLIES];
};

struct background {
    /* The thread's own. */
    struct question current;
    struct engine *engine;
    struct engine_config opened;
    struct warnings warnings; /* from opening it */

    /* Under the lock. */
    uint64_t latest;
    struct question waiting;
    struct background_news news;
    bool has_waiting;
    bool leaving;

    atomic_bool stop;
    int wake_fd;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t asked;
};

static void tell(struct background *self, enum background_state state,
                 const struct analysis *analysis, const struct error *failure)
{
    struct background_news *news = &self->news;
    pthread_mutex_lock(&self->lock);
    if (self->engine) {
        snprintf(news->name, sizeof news->name, "%s", self->engine->name);
        news->elo = self->engine->elo;
        news->warning = self->warnings.items[0];
    }
    if (self->current.number == self->latest) {
        news->state = state;
        if (failure)
            news->failure = *failure;
        if (analysis) {
            news->count =
                analysis->count < BACKGROUND_MOST_LINES ? analysis->count : BACKGROUND_MOST_LINES;
            news->choice = analysis->choice;
            for (int i = 0; i < news->count; i++)
                news->lines[i] = analysis->lines[i];
        }
    }
    pthread_mutex_unlock(&self->lock);
    /* A full pipe will wake its reader as well as one more byte would. */
    if (write(self->wake_fd, "", 1) < 0)
        return;
}

static void report(void *context, const struct analysis *so_far)
{
    tell(context, BACKGROUND_THINKING, so_far, NULL);
}

static void dismiss(struct background *self)
{
    engine_close(self->engine);
    self->engine = NULL;
}

static enum status start_engine(struct background *self, struct error *err)
{
    const struct engine_config *config = &self->current.config;
    if (config->elo != self->opened.elo || config->level != self->opened.level ||
        config->seed != self->opened.seed)
        dismiss(self);
    self->opened = *config;
    if (self->engine)
        return STATUS_OK;
    self->warnings = (struct warnings){ 0 };
    if (engine_open(&self->engine, &self->opened, &self->warnings, err) != STATUS_OK)
        return err->code;
    return self->engine->calls->new_game(self->engine, err);
}

static void answer(struct background *self)
{
    struct question *question = &self->current;
    struct analysis analysis;
    struct error err;
    enum status status = start_engine(self, &err);
    if (status == STATUS_OK)
        tell(self, question->searches ? BACKGROUND_THINKING : BACKGROUND_IDLE, NULL, NULL);
    if (status == STATUS_OK && question->searches) {
        question->request.start = &question->start;
        question->request.moves = question->moves;
        question->request.watcher = (struct analysis_watcher){ report, self, &self->stop };
        status = self->engine->calls->analyse(self->engine, &question->request, &analysis, &err);
        if (status == STATUS_OK)
            tell(self, BACKGROUND_DONE, &analysis, NULL);
    }
    if (status != STATUS_OK) {
        tell(self, BACKGROUND_FAILED, NULL, &err);
        dismiss(self);
    }
}

static void *serve(void *context)
{
    struct background *self = context;
    pthread_mutex_lock(&self->lock);
    while (!self->leaving) {
        if (!self->has_waiting) {
            pthread_cond_wait(&self->asked, &self->lock);
            continue;
        }
        self->current = self->waiting;
        self->has_waiting = false;
        self->stop = false;
        pthread_mutex_unlock(&self->lock);
        answer(self);
        pthread_mutex_lock(&self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    dismiss(self);
    return NULL;
}

struct background *background_new(int wake_fd)
{
    struct background *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->wake_fd = wake_fd;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->asked, NULL);
    if (thread_start(&self->thread, serve, self))
        return self;
    pthread_mutex_destroy(&self->lock);
    pthread_cond_destroy(&self->asked);
    free(self);
    return NULL;
}

/* Under the lock. */
static void forget(struct background *self)
{
    self->latest++;
    self->has_waiting = false;
    self->stop = true;
    self->news.state = BACKGROUND_IDLE;
    self->news.count = 0;
}

void background_free(struct background *self)
{
    if (!self)
        return;
    pthread_mutex_lock(&self->lock);
    forget(self);
    self->leaving = true;
    pthread_cond_signal(&self->asked);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    pthread_mutex_destroy(&self->lock);
    pthread_cond_destroy(&self->asked);
    free(self);
}

void background_ask(struct background *self, const struct engine_config *config,
                    const struct analysis_request *request)
{
    struct question *question = &self->waiting;
    pthread_mutex_lock(&self->lock);
    forget(self);
    question->number = self->latest;
    question->config = *config;
    question->searches = request != NULL;
    if (request) {
        question->request = (struct analysis_request){ .move_count = request->move_count,
                                                       .limit = request->limit,
                                                       .lines = request->lines };
        question->start = *request->start;
        for (int i = 0; i < request->move_count; i++)
            question->moves[i] = request->moves[i];
    }
    self->news.state = BACKGROUND_THINKING;
    self->has_waiting = true;
    pthread_cond_signal(&self->asked);
    pthread_mutex_unlock(&self->lock);
}

void background_cancel(struct background *self)
{
    pthread_mutex_lock(&self->lock);
    forget(self);
    pthread_mutex_unlock(&self->lock);
}

void background_read(struct background *self, struct background_news *news)
{
    pthread_mutex_lock(&self->lock);
    *news = self->news;
    pthread_mutex_unlock(&self->lock);
}
