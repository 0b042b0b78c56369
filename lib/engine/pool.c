#include "engine/pool.h"

#include <stdlib.h>

enum { TRIES = 2 };

enum status engine_pool_init(struct engine_pool *pool, struct engine_config config, int size,
                             struct error *err)
{
    *pool = (struct engine_pool){ config, calloc((size_t)size, sizeof(struct engine *)), size };
    return pool->engines ? STATUS_OK : error_no_memory(err);
}

void engine_pool_retire(struct engine_pool *pool, int worker)
{
    engine_close(pool->engines[worker]);
    pool->engines[worker] = NULL;
}

void engine_pool_release(struct engine_pool *pool)
{
    for (int worker = 0; pool->engines && worker < pool->size; worker++)
        engine_pool_retire(pool, worker);
    free(pool->engines);
    pool->engines = NULL;
}

enum status engine_pool_run(struct engine_pool *pool, int worker, engine_task *task, void *context,
                            struct warnings *warnings, struct error *err)
{
    struct engine **engine = &pool->engines[worker];
    for (int tries = 0; tries < TRIES; tries++) {
        if (!*engine &&
            engine_open(engine, &pool->config, tries == 0 ? warnings : NULL, err) != STATUS_OK)
            return err->code = STATUS_IO;
        enum status status = (*engine)->calls->new_game(*engine, err);
        if (status == STATUS_OK)
            status = task(*engine, context, err);
        if (status != STATUS_ENGINE)
            return status;
        engine_pool_retire(pool, worker);
    }
    return STATUS_ENGINE;
}
