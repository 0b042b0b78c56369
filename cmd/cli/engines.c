#include "cli/engines.h"

#include <stdlib.h>

#include "cli/config.h"
#include "cli/report.h"

static int64_t number_of(const struct cli_args *args, int option)
{
    return cli_number(args, &cli_engine_options[option], 0);
}

/* The limits are one setting: `--depth 20` replaces the file's `nodes`, and is not cut off by it.
 */
static void read_limit(struct cli_engines *engines, const struct cli_args *args)
{
    static const int limits[] = { OPTION_NODES, OPTION_DEPTH, OPTION_MOVETIME };
    int64_t values[COUNT_OF(limits)] = { 0 };
    for (enum cli_origin origin = FROM_FLAG; origin > FROM_DEFAULT && !engines->limit_given;
         origin--) {
        for (size_t i = 0; i < COUNT_OF(limits); i++) {
            if (cli_origin(args, &cli_engine_options[limits[i]]) == origin) {
                values[i] = number_of(args, limits[i]);
                engines->limit_given = true;
            }
        }
    }
    engines->limit =
        (struct analysis_limit){ .nodes = engines->limit_given ? values[0] : CLI_USUAL_NODES,
                                 .depth = (int)values[1],
                                 .movetime_ms = values[2] };
}

bool cli_find_stockfish(struct buffer *path)
{
    const char *named = getenv("STOCKFISH_PATH");
    if (!named || !named[0])
        return uci_find_program("stockfish", path);
    buffer_add(path, named);
    return true;
}

static enum status find_command(struct uci_command *command, const char *text, struct error *err)
{
    if (text && text[0])
        return uci_command_parse(command, text, err);
    struct buffer path = { 0 };
    const enum status status = cli_find_stockfish(&path)
                                   ? uci_command_parse(command, buffer_string(&path), err)
                                   : error_set(err, STATUS_ENGINE,
                                               "no Stockfish was found; install it, set "
                                               "STOCKFISH_PATH, or name an engine with --engine");
    buffer_release(&path);
    return status;
}

static size_t read_profile_options(const struct settings *settings, const char *profile,
                                   struct engine_option *options)
{
    size_t count = 0;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (item->path.depth == 4 && strcmp(item->path.keys[1], profile) == 0)
            options[count++] = (struct engine_option){ item->path.keys[3], item->value };
    }
    return count;
}

enum status cli_choose_engine(struct cli_engines *engines, const struct cli_args *args,
                              const char *name, struct engine_config *config, struct error *err)
{
    const struct settings *settings = &args->settings;
    if (name && !name[0])
        return error_set(err, STATUS_ENGINE, "the engine's command is empty");
    if (!name || !settings_find(settings, (struct setting_path){ 2, { "engines", name } }))
        return find_command(&engines->command, name, err);
    engines->options = calloc(settings->count, sizeof *engines->options);
    if (!engines->options)
        return error_no_memory(err);
    config->options = engines->options;
    config->option_count = read_profile_options(settings, name, engines->options);
    const struct setting *command =
        settings_find(settings, (struct setting_path){ 3, { "engines", name, "command" } });
    return find_command(&engines->command, command ? command->value : NULL, err);
}

enum status cli_engines_open(struct cli_engines *engines, const struct cli_args *args,
                             struct error *err)
{
    engines->log.fd = -1;
    read_limit(engines, args);
    engines->lines = (int)cli_number(args, &cli_engine_options[OPTION_LINES], 1);
    struct engine_config config = {
        .command = &engines->command,
        .observer = &engines->log.observer,
        .threads = number_of(args, OPTION_THREADS),
        .hash_mib = number_of(args, OPTION_HASH),
        .lines = engines->lines,
        .timeout_ms = 1000 * number_of(args, OPTION_TIMEOUT),
    };
    const char *name = cli_string(args, &cli_engine_options[OPTION_ENGINE]);
    if (cli_choose_engine(engines, args, name, &config, err) != STATUS_OK ||
        engine_log_open(&engines->log, args, err) != STATUS_OK)
        return err->code;
    /* Unless told otherwise, engines with several threads share out the cores. */
    int jobs = cli_jobs(args);
    if (!cli_has(args, &cli_jobs_options[OPTION_JOBS]) && config.threads > 1)
        jobs = jobs > config.threads ? jobs / (int)config.threads : 1;
    return engine_pool_init(&engines->pool, config, jobs, err);
}

void cli_engines_close(struct cli_engines *engines)
{
    engine_pool_release(&engines->pool);
    engine_log_close(&engines->log);
    uci_command_release(&engines->command);
    free(engines->options);
}

bool cli_run_engine(struct cli_record *record, struct cli_engines *engines, engine_task *task,
                    void *context)
{
    struct error err;
    struct warnings *warnings = &record->scratch->warnings;
    const enum status status =
        engine_pool_run(&engines->pool, record->worker, task, context, warnings, &err);
    /* Every engine of the pool has the same to say. */
    if (warnings->count > 0 && !atomic_exchange(&engines->warned, true))
        for (int i = 0; i < warnings->count; i++)
            cli_note(record->args, "warning: %s", warnings->items[i].text);
    warnings->count = 0;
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
