#include "cli/engines.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chess/rules.h"
#include "cli/builtin.h"
#include "cli/game.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "engine/builtin.h"
#include "explore/engine.h"
#include "predict/engine.h"

enum { OPTION_OPTION };
const struct cli_option cli_engine_tuning_options[] = {
    [OPTION_OPTION] = { .name = "option",
                        .arg = "NAME=VALUE",
                        .help = "set an option that the engine offers; may be repeated" },
    { 0 },
};

static int64_t number_of(const struct cli_args *args, int option)
{
    return cli_number(args, &cli_engine_options[option], 0);
}

static const int limits[] = { OPTION_NODES, OPTION_DEPTH, OPTION_MOVETIME };

enum cli_origin cli_limit_origin(const struct cli_args *args)
{
    enum cli_origin strongest = FROM_DEFAULT;
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (cli_origin(args, &cli_engine_options[limits[i]]) > strongest)
            strongest = cli_origin(args, &cli_engine_options[limits[i]]);
    return strongest;
}

/* The limits are one setting: `--depth 20` replaces the file's `nodes`, and is not cut off by it.
 */
static void read_limit(struct cli_engines *engines, const struct cli_args *args)
{
    const enum cli_origin origin = cli_limit_origin(args);
    int64_t values[COUNT_OF(limits)] = { 0 };
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (cli_origin(args, &cli_engine_options[limits[i]]) == origin)
            values[i] = number_of(args, limits[i]);
    engines->limit_given = origin != FROM_DEFAULT;
    engines->limit =
        (struct analysis_limit){ .nodes = engines->limit_given ? values[0] : CLI_USUAL_NODES,
                                 .depth = (int)values[1],
                                 .movetime_ms = values[2] };
}

/* With no `text` it is Stockfish, if the game is chess and there is one, and else our own. */
static enum status find_command(struct uci_command *command, const struct cli_args *args,
                                const char *text, struct engine_config *config, struct error *err)
{
    const bool chess = !config->rules || config->rules == chess_rules();
    struct buffer path = { 0 };
    if (!text || !text[0]) {
        const bool wants_stockfish = chess && !cli_asks_for_builtin(args);
        const bool found = wants_stockfish && uci_find_stockfish(&path);
        text = found ? buffer_string(&path) : "builtin";
        if (wants_stockfish && !found)
            cli_note(args, "no Stockfish was found, so the built-in engine is used");
    }
    enum status status;
    if (engine_is_builtin(text)) {
        config->open = engine_open_builtin;
        status = cli_builtin_command(command, args, text, err);
    } else if (cli_asks_for_builtin(args)) {
        status = error_set(err, STATUS_ENGINE,
                           "--level and --noise are for the built-in engine, not %s", text);
    } else if (chess && text_starts(text_of(text), GRAPH_ENGINE_PREFIX)) {
        config->open = engine_open_graph;
        status = uci_command_add(command, text_of(text), err);
    } else if (chess && engine_is_human(text)) {
        config->open = engine_open_human;
        status = engine_human_command(command, text, err);
    } else if (!chess && !config->open) {
        status = error_set(err, STATUS_ENGINE, "only the built-in engine plays %s, not %s",
                           config->rules->name, text);
    } else {
        status = uci_command_parse(command, text, err);
    }
    buffer_release(&path);
    return status;
}

static size_t read_profile_options(const struct settings *settings, const char *profile,
                                   struct engine_option *options)
{
    size_t count = 0;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (item->path.depth == 4 && strcmp(item->path.keys[1], profile) == 0 && item->value[0])
            options[count++] = (struct engine_option){ item->path.keys[3], item->value };
        else if (item->path.depth == 3 && strcmp(item->path.keys[1], profile) == 0 &&
                 strcmp(item->path.keys[2], "syzygy") == 0 && item->value[0])
            options[count++] = (struct engine_option){ "SyzygyPath", item->value };
    }
    return count;
}

static enum status find_engine(struct cli_engines *engines, const struct cli_args *args,
                               const char *name, struct engine_config *config, struct error *err)
{
    const struct settings *settings = &args->settings;
    if (name && !name[0])
        return error_set(err, STATUS_ENGINE, "the engine's command is empty");
    if (!name || !settings_find(settings, (struct setting_path){ 2, { "engines", name } }))
        return find_command(&engines->command, args, name, config, err);
    engines->options = calloc(settings->count, sizeof *engines->options);
    if (!engines->options)
        return error_no_memory(err);
    config->options = engines->options;
    config->option_count = read_profile_options(settings, name, engines->options);
    const struct setting *command =
        settings_find(settings, (struct setting_path){ 3, { "engines", name, "command" } });
    return find_command(&engines->command, args, command ? command->value : NULL, config, err);
}

/* A graph or a model is named inside the engine's command, where no other check sees it. */
static enum status spare_its_file(const struct cli_args *args, const struct engine_config *config,
                                  struct error *err)
{
    const char *model = NULL;
    if (config->open == engine_open_graph)
        return sink_spare(args, "the graph",
                          config->command->words[0] + strlen(GRAPH_ENGINE_PREFIX), err);
    if (config->open == engine_open_human && engine_human_model(&model, config, err) != STATUS_OK)
        return err->code;
    return sink_spare(args, "the model", model, err);
}

enum status cli_choose_engine(struct cli_engines *engines, const struct cli_args *args,
                              const char *name, struct engine_config *config, struct error *err)
{
    if (find_engine(engines, args, name, config, err) != STATUS_OK)
        return err->code;
    return spare_its_file(args, config, err);
}

/* They follow the profile's, and so override them. */
static enum status add_given_options(struct cli_engines *engines, const struct cli_args *args,
                                     struct engine_config *config, struct error *err)
{
    struct engine_option *options = realloc(
        engines->options, (config->option_count + (size_t)args->given_count + 1) * sizeof *options);
    if (!options)
        return error_no_memory(err);
    config->options = engines->options = options;
    for (int i = 0; i < args->given_count; i++) {
        if (args->given[i].option != &cli_engine_tuning_options[OPTION_OPTION])
            continue;
        struct text value = text_of(args->given[i].value);
        const struct text name = text_trim(text_take_until(&value, '='));
        if (name.size == 0)
            return error_set(err, STATUS_INVALID, "--option takes NAME=VALUE, not '%s'",
                             args->given[i].value);
        struct arena *strings = &engines->command.strings;
        options[config->option_count++] =
            (struct engine_option){ arena_copy(strings, name).data,
                                    arena_copy(strings, text_trim(value)).data };
    }
    return spare_its_file(args, config, err);
}

/* What each engine's hash table takes of this machine's memory. */
static int64_t local_hash_mib(const struct engine_config *config)
{
    const char *program = config->command->words[0];
    int64_t mib = config->hash_mib > 0 ? config->hash_mib : ENGINE_USUAL_HASH_MIB;
    for (size_t i = 0; i < config->option_count; i++)
        if (text_is_any_case(text_of(config->options[i].name), "Hash"))
            text_to_int(text_of(config->options[i].value), &mib);
    return program && text_ends(text_of(program), "/ssh") ? 0 : mib;
}

int cli_engine_jobs(const struct cli_args *args, const struct engine_config *config)
{
    const int jobs = cli_jobs(args);
    if (cli_has(args, &cli_jobs_options[OPTION_JOBS]) || config->threads <= 1)
        return jobs;
    return jobs > config->threads ? jobs / (int)config->threads : 1;
}

/* Unless told otherwise, no more engines start than the memory holds. */
static enum status count_jobs(const struct cli_args *args, const struct engine_config *config,
                              int *jobs, struct error *err)
{
    const bool told = cli_has(args, &cli_jobs_options[OPTION_JOBS]);
    *jobs = cli_engine_jobs(args, config);
    const int64_t hash = local_hash_mib(config);
    const int64_t memory = memory_mib();
    if (hash == 0 || hash <= memory / *jobs)
        return STATUS_OK;
    const int asked = told ? *jobs : 1;
    if (hash > memory / asked)
        return error_set(err, STATUS_INVALID,
                         "%d job%s with %" PRId64 " MiB of hash would not fit in the %" PRId64
                         " MiB of memory; lower --hash%s",
                         asked, cli_plural((uint64_t)asked), hash, memory,
                         asked > 1 ? " or --jobs" : "");
    *jobs = (int)(memory / hash);
    cli_note(args, "warning: the %" PRId64 " MiB of memory hold the hash of only %d job%s", memory,
             *jobs, cli_plural((uint64_t)*jobs));
    return STATUS_OK;
}

enum status cli_engines_open(struct cli_engines *engines, const struct cli_args *args,
                             struct error *err)
{
    read_limit(engines, args);
    engines->lines = (int)cli_number(args, &cli_lines_options[OPTION_LINES], 1);
    struct engine_config config = {
        .rules = cli_rules(args),
        .command = &engines->command,
        .observer = &engines->log.observer,
        .threads = number_of(args, OPTION_THREADS),
        .hash_mib = number_of(args, OPTION_HASH),
        .lines = engines->lines,
        .timeout_ms = 1000 * number_of(args, OPTION_TIMEOUT),
    };
    /* The engine of the settings is one for chess. */
    const struct cli_option *choice = &cli_engine_options[OPTION_ENGINE];
    const bool heeded = cli_is_chess(args) || cli_origin(args, choice) == FROM_FLAG;
    const char *name = heeded ? cli_string(args, choice) : NULL;
    int jobs;
    if (cli_choose_engine(engines, args, name, &config, err) != STATUS_OK ||
        add_given_options(engines, args, &config, err) != STATUS_OK ||
        count_jobs(args, &config, &jobs, err) != STATUS_OK ||
        engine_log_open(&engines->log, args, err) != STATUS_OK)
        return err->code;
    return engine_pool_init(&engines->pool, config, jobs, err);
}

void cli_engines_close(struct cli_engines *engines)
{
    engine_pool_release(&engines->pool);
    engine_log_close(&engines->log);
    uci_command_release(&engines->command);
    free(engines->options);
}

/* Every engine of the pool has the same to say. */
static void note_warnings(struct cli_engines *engines, const struct cli_args *args,
                          struct warnings *warnings)
{
    if (warnings->count > 0 && !atomic_exchange(&engines->warned, true))
        for (int i = 0; i < warnings->count; i++)
            cli_note(args, "warning: %s", warnings->items[i].text);
    warnings->count = 0;
}

enum status cli_engines_start_first(struct cli_engines *engines, const struct cli_args *args,
                                    struct error *err)
{
    struct warnings warnings = { 0 };
    const enum status status =
        engine_open(&engines->pool.engines[0], &engines->pool.config, &warnings, err);
    note_warnings(engines, args, &warnings);
    return status;
}

bool cli_run_engine(struct cli_record *record, struct cli_engines *engines, engine_task *task,
                    void *context)
{
    struct error err;
    struct warnings *warnings = &record->scratch->warnings;
    const enum status status =
        engine_pool_run(&engines->pool, record->worker, task, context, warnings, &err);
    note_warnings(engines, record->args, warnings);
    const struct engine *engine = engines->pool.engines[record->worker];
    if (engine && engine->ignores_node_limit && !atomic_exchange(&engines->warned_of_limit, true))
        cli_note(record->args,
                 "warning: %s hardly searches under a node limit; give it --depth or --movetime",
                 engine->name);
    if (status == STATUS_IO)
        cli_give_up(record, &err);
    else if (status > STATUS_END)
        cli_refuse(record, &err);
    return status == STATUS_OK;
}

void cli_warn_hurried(struct cli_record *record)
{
    cli_warn(record, 0,
             "the engine was stopped before it reached its limit; --timeout gives it longer");
}
