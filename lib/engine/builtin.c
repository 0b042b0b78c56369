#include "engine/builtin.h"

#include <inttypes.h>

#include "chess/rules.h"
#include "uci/builtin_settings.h"

struct builtin {
    struct engine engine;
    struct builtin_settings settings;
    struct search *search;
    struct buffer name;
};

static struct builtin *builtin_of(struct engine *engine)
{
    return (struct builtin *)engine;
}

bool engine_is_builtin(const char *command)
{
    struct text rest = text_of(command);
    const struct text word = text_take_word(&rest);
    return text_is(word, "builtin") || text_starts(word, "builtin:");
}

static enum status new_game(struct engine *engine, struct error *err)
{
    (void)err;
    search_clear(builtin_of(engine)->search);
    return STATUS_OK;
}

static enum status analyse(struct engine *engine, const struct analysis_request *request,
                           struct analysis *analysis, struct error *err)
{
    const struct builtin *self = builtin_of(engine);
    struct game_position pos;
    if (analysis_position(self->settings.rules, request, &pos, err) != STATUS_OK)
        return err->code;
    struct analysis_request held = *request;
    held.limit = builtin_limit(&self->settings, request->limit);
    return search_run(self->search, &held, analysis, err);
}

static void close_builtin(struct engine *engine)
{
    struct builtin *self = builtin_of(engine);
    search_close(self->search);
    buffer_release(&self->name);
    free(self);
}

static enum status read_command(struct builtin_settings *settings,
                                const struct uci_command *command, struct error *err)
{
    struct text level = text_of(command->words[0]);
    if (text_take(&level, "builtin:") &&
        builtin_set(settings, text_of("Level"), level, err) != STATUS_OK)
        return err->code;
    for (int i = 1; i < command->count; i++) {
        if (!strchr(command->words[i], '='))
            return error_set(err, STATUS_INVALID,
                             "the built-in engine takes options as NAME=VALUE, not '%s'",
                             command->words[i]);
        struct text value = text_of(command->words[i]);
        const struct text name = text_take_until(&value, '=');
        if (builtin_set(settings, name, value, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

static int64_t held_to(int64_t most, int64_t wanted, const char *name, struct warnings *warnings)
{
    if (wanted > most)
        warnings_add(warnings, 0,
                     "the built-in engine cannot set %s to %" PRId64 ", and uses %" PRId64, name,
                     wanted, most);
    return wanted > most ? most : wanted;
}

static enum status configure(struct builtin_settings *settings, const struct engine_config *config,
                             struct warnings *warnings, struct error *err)
{
    *settings = builtin_defaults(config->rules ? config->rules : chess_rules());
    if (config->threads > 0 || config->usual_threads > 0)
        settings->values[BUILTIN_THREADS] =
            held_to(SEARCH_MOST_THREADS, config->threads ? config->threads : config->usual_threads,
                    "Threads", config->threads ? warnings : NULL);
    if (config->hash_mib > 0)
        settings->values[BUILTIN_HASH] =
            held_to(SEARCH_MOST_HASH_MIB, config->hash_mib, "Hash", warnings);
    if (config->command && read_command(settings, config->command, err) != STATUS_OK)
        return err->code;
    for (size_t i = 0; i < config->option_count; i++)
        if (builtin_set(settings, text_of(config->options[i].name),
                        text_of(config->options[i].value), err) != STATUS_OK)
            return err->code;
    if (config->seed)
        settings->values[BUILTIN_SEED] = (int64_t)(config->seed % INT32_MAX);
    return config->level ? builtin_set(settings, text_of("Level"), text_of(config->level), err)
                         : STATUS_OK;
}

enum status engine_open_builtin(struct engine **engine, const struct engine_config *config,
                                struct warnings *warnings, struct error *err)
{
    static const struct engine_calls calls = { new_game, analyse, close_builtin };
    struct builtin *self = calloc(1, sizeof *self);
    *engine = NULL;
    if (!self)
        return error_no_memory(err);
    enum status status = configure(&self->settings, config, warnings, err);
    if (status == STATUS_OK) {
        const struct search_config search = builtin_search_config(&self->settings, config->oracle);
        status = search_open(&self->search, &search, err);
    }
    if (status != STATUS_OK) {
        close_builtin(&self->engine);
        return status;
    }
    /* The config's seed is drawn anew for each game, and does not make another player. */
    struct builtin_settings named = self->settings;
    if (config->seed)
        named.values[BUILTIN_SEED] = 0;
    builtin_add_name(&self->name, &named);
    self->engine = (struct engine){ .calls = &calls, .name = buffer_string(&self->name) };
    *engine = &self->engine;
    return STATUS_OK;
}
