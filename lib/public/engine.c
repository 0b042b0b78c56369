/* Opening, configuring and closing an engine. */
#include "public/engine.h"

#include "engine/builtin.h"
#include "engine/external.h"
#include "public/keeper.h"

static enum status open_builtin(struct engine **engine, const tabiya_engine *self,
                                size_t option_count, struct error *err)
{
    const struct engine_config config = { .command = &self->command,
                                          .options = self->options,
                                          .option_count = option_count };
    return engine_open_builtin(engine, &config, NULL, err);
}

static enum status start(tabiya_engine *self, const char *command, struct error *err)
{
    if (engine_is_builtin(command))
        return uci_command_split(&self->command, text_of(command), err) == STATUS_OK
                   ? open_builtin(&self->engine, self, 0, err)
                   : err->code;
    const struct engine_config config = { .command = &self->command };
    return uci_command_parse(&self->command, command, err) == STATUS_OK
               ? keeper_open_engine(&self->keeper, &self->engine, &config, err)
               : err->code;
}

tabiya_status tabiya_engine_open(tabiya_engine **engine, const char *command, tabiya_error *error)
{
    struct buffer path = { 0 };
    struct error err;
    if (!command)
        command = uci_find_stockfish(&path) ? buffer_string(&path) : "builtin";
    *engine = path.failed ? NULL : calloc(1, sizeof **engine);
    const enum status status = *engine ? start(*engine, command, &err) : error_no_memory(&err);
    buffer_release(&path);
    if (status != STATUS_OK) {
        tabiya_engine_close(*engine);
        *engine = NULL;
    }
    return public_outcome(status, &err, error);
}

void tabiya_engine_close(tabiya_engine *engine)
{
    /* After a fork, the process and the thread are still the parent's. */
    if (!engine || keeper_is_in_parent(engine->keeper))
        return;
    engine_close(engine->engine);
    keeper_dismiss(engine->keeper);
    uci_command_release(&engine->command);
    free(engine->options);
    free(engine->lines);
    free(engine->moves);
    free(engine);
}

tabiya_status public_engine_check(tabiya_engine *engine, tabiya_error *error)
{
    if (keeper_is_in_parent(engine->keeper))
        error_set(&engine->failure, STATUS_ENGINE,
                  "the engine belongs to the process that opened it; open another after a fork");
    return public_outcome(engine->failure.code, &engine->failure, error);
}

tabiya_status public_engine_outcome(tabiya_engine *engine, enum status status,
                                    const struct error *err, tabiya_error *error)
{
    if (status == STATUS_ENGINE)
        engine->failure = *err;
    return public_outcome(status, err, error);
}

const char *tabiya_engine_name(const tabiya_engine *engine)
{
    return engine->engine->name;
}

/* The built-in engine takes its options as it opens, so another replaces it if they are good. */
static enum status set_builtin_option(tabiya_engine *self, struct engine_option given,
                                      struct error *err)
{
    struct engine_option *options =
        realloc(self->options, (self->option_count + 1) * sizeof *options);
    if (!options)
        return error_no_memory(err);
    self->options = options;
    struct arena *strings = &self->command.strings;
    strings->failed = false;
    const struct engine_option kept = { arena_copy(strings, text_of(given.name)).data,
                                        arena_copy(strings, text_of(given.value)).data };
    if (strings->failed)
        return error_no_memory(err);
    options[self->option_count] = kept;
    struct engine *successor;
    if (open_builtin(&successor, self, self->option_count + 1, err) != STATUS_OK)
        return err->code;
    engine_close(self->engine);
    self->engine = successor;
    size_t place = 0;
    while (!text_is_any_case(text_of(options[place].name), kept.name))
        place++;
    options[place] = kept;
    self->option_count += place == self->option_count;
    return STATUS_OK;
}

tabiya_status tabiya_engine_set_option(tabiya_engine *engine, const char *name, const char *value,
                                       tabiya_error *error)
{
    const struct engine_option option = { name, value ? value : "" };
    struct error err;
    if (public_engine_check(engine, error) != TABIYA_OK)
        return TABIYA_ENGINE_FAILED;
    if (engine_uci_option_decider(name))
        return public_refuse(error, "the option %s follows from each search's limits and game",
                             name);
    const enum status status = engine->keeper ? engine_set_uci_option(engine->engine, &option, &err)
                                              : set_builtin_option(engine, option, &err);
    return public_engine_outcome(engine, status, &err, error);
}

tabiya_status tabiya_engine_new_game(tabiya_engine *engine, tabiya_error *error)
{
    struct error err;
    if (public_engine_check(engine, error) != TABIYA_OK)
        return TABIYA_ENGINE_FAILED;
    const enum status status = engine->engine->calls->new_game(engine->engine, &err);
    return public_engine_outcome(engine, status, &err, error);
}
