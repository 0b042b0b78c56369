/* One engine for each worker, started when the worker first needs it and replaced when it fails. */
#ifndef TABIYA_ENGINE_POOL_H
#define TABIYA_ENGINE_POOL_H

#include "engine/engine.h"

struct engine_pool {
    struct engine_config config; /* may be changed until the first engine starts */
    struct engine **engines;
    int size;
};

/* A whole piece of work, such as a game. It may be run again from its start. */
typedef enum status engine_task(struct engine *engine, void *context, struct error *err);

MUST_USE enum status engine_pool_init(struct engine_pool *pool, struct engine_config config,
                                      int size, struct error *err);
void engine_pool_release(struct engine_pool *pool);

/*
 * Runs the task on the worker's engine after a `new_game`, so that its result depends on nothing
 * before it. If the engine fails, a new one gets one more try, and then it is STATUS_ENGINE.
 * STATUS_IO means that no engine could be started. `warnings` gets those of engine_open.
 */
MUST_USE enum status engine_pool_run(struct engine_pool *pool, int worker, engine_task *task,
                                     void *context, struct warnings *warnings, struct error *err);

/* Closes the worker's engine. Call it on the worker's thread, before that ends. */
void engine_pool_retire(struct engine_pool *pool, int worker);

#endif
