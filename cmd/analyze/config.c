/* `analyze config show` and `analyze config set`. */
#include "cli/config.h"

#include <unistd.h>

#include "analyze/verbs.h"
#include "annotate/judge.h"
#include "base/bounds.h"
#include "base/utf8.h"
#include "cli/engines.h"
#include "cli/given.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "cli/theme.h"
#include "io/json.h"

static bool has_limit(const struct cli_args *args)
{
    return cli_limit_origin(args) != FROM_DEFAULT ||
           cli_has(args, &cli_annotation_options[OPTION_BUDGET]);
}

/* Sets `value` to what is in force; leaves it empty for a setting that is off. */
static void find_value(const struct cli_args *args, const struct cli_option *option,
                       struct buffer *value)
{
    const struct cli_option *engine = cli_engine_options;
    const struct cli_option *budget = &cli_annotation_options[OPTION_BUDGET];
    const char *given = cli_string(args, option);
    value->size = 0;
    if (given)
        utf8_add_repaired(value, text_of(given));
    else if (option == &engine[OPTION_ENGINE] && !uci_find_stockfish(value))
        buffer_add(value, "builtin");
    else if ((option == &engine[OPTION_NODES] || option == budget) && !has_limit(args))
        buffer_add_int(value, CLI_USUAL_NODES);
    else if (option == &cli_annotation_options[OPTION_THRESHOLDS])
        judge_add_thresholds(value, (struct judge_thresholds){ 0 });
    else if (option == &cli_lines_options[OPTION_LINES] || option == &engine[OPTION_THREADS])
        buffer_add_int(value, 1);
    else if (option == &engine[OPTION_HASH])
        buffer_add_int(value, ENGINE_USUAL_HASH_MIB);
    else if (option == &cli_jobs_options[OPTION_JOBS])
        buffer_add_int(value, cli_jobs(args));
    else if (option == &cli_theme_options[OPTION_THEME])
        buffer_add(value, RENDER_USUAL_THEME);
    else if (option->choices)
        buffer_add(value, option->choices[0]);
}

static void add_setting(struct buffer *out, const struct cli_args *args,
                        const struct cli_option *option, bool json)
{
    enum { ORIGIN_COLUMN = 32 };
    static const char *const origins[] = { "default", "settings file", "environment",
                                           "command line" };
    struct buffer value = { 0 };
    find_value(args, option, &value);
    int64_t number;
    if (json && value.size > 0 && option->max > 0 && text_to_int(buffer_text(&value), &number)) {
        json_put_int(out, option->name, number);
    } else if (json && value.size > 0) {
        json_put_string(out, option->name, buffer_string(&value));
    } else if (!json) {
        const size_t start = out->size;
        buffer_printf(out, "%s: ", option->name);
        if (value.size > 0)
            settings_add_scalar(out, buffer_string(&value));
        buffer_add_repeated(out, " ", ORIGIN_COLUMN - (int)(out->size - start));
        buffer_printf(out, " # %s\n", origins[cli_origin(args, option)]);
    }
    buffer_release(&value);
}

static bool is_profile(const struct setting *item)
{
    return text_is_listed(text_of(item->path.keys[0]),
                          (const char *const[]){ "engines", "themes", NULL });
}

static void add_profiles_as_yaml(struct buffer *out, const struct settings *settings)
{
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (!is_profile(item))
            continue;
        buffer_add_repeated(out, "  ", item->path.depth - 1);
        settings_add_scalar(out, item->path.keys[item->path.depth - 1]);
        buffer_add(out, item->value ? ": " : ":");
        if (item->value)
            settings_add_scalar(out, item->value);
        buffer_add_char(out, '\n');
    }
}

static void add_profiles_as_json(struct buffer *out, const struct settings *settings)
{
    int open = 0;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (!is_profile(item))
            continue;
        for (; open >= item->path.depth; open--)
            buffer_add_char(out, '}');
        json_add_comma(out);
        json_add_string(out, text_of(item->path.keys[item->path.depth - 1]));
        buffer_add(out, item->value ? ":" : ":{");
        if (item->value)
            json_add_string(out, text_of(item->value));
        open += !item->value;
    }
    buffer_add_repeated(out, "}", open);
}

static enum cli_exit show(const struct cli_args *args)
{
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    const struct text path = buffer_text(&args->settings_path);
    struct buffer out = { 0 };
    buffer_add(&out, json ? "{" : "# ");
    if (!json) {
        buffer_add_text(&out, path);
        buffer_add(&out,
                   path.size > 0 && access(path.data, F_OK) == 0 ? "\n" : " (no such file yet)\n");
    }
    for (const struct cli_option *const *table = config_tables; *table; table++)
        for (const struct cli_option *option = *table; option->name; option++)
            if (option->setting)
                add_setting(&out, args, option, json);
    (json ? add_profiles_as_json : add_profiles_as_yaml)(&out, &args->settings);
    buffer_add(&out, json ? "}\n" : "");
    const enum cli_exit status = sink_write_all(args, &out, false);
    buffer_release(&out);
    return status;
}

static struct setting_path split_at_dots(struct text key, struct arena *strings)
{
    struct setting_path path = { 0 };
    while (key.size > 0 && path.depth < SETTINGS_DEEPEST) {
        const bool last = path.depth == SETTINGS_DEEPEST - 1;
        path.keys[path.depth++] = arena_copy(strings, last ? key : text_take_until(&key, '.')).data;
    }
    return path;
}

/* A profile's name may have dots in it, so the key is cut at the fixed words around it. */
static struct setting_path split_key(struct text key, struct arena *strings)
{
    if (text_starts(key, "themes."))
        return split_at_dots(key, strings);
    if (!text_take(&key, "engines."))
        return (struct setting_path){ 1, { arena_copy(strings, key).data } };
    const char *options = text_find(key, text_of(".options."));
    if (options) {
        const struct text option = text_between(options + strlen(".options."), text_end(key));
        return (struct setting_path){ 4,
                                      { "engines",
                                        arena_copy(strings, text_between(key.data, options)).data,
                                        "options", arena_copy(strings, option).data } };
    }
    const char *last = text_drop(&key, ".syzygy") ? "syzygy" : NULL;
    const int depth = last || text_drop(&key, ".command") ? 3 : 2;
    return (struct setting_path){
        depth, { "engines", arena_copy(strings, key).data, last ? last : "command" }
    };
}

static enum cli_exit set(const struct cli_args *args, const char *key, const char *value)
{
    const struct cli_option *idle = cli_first_given(args, args->verb->options);
    if (idle)
        return cli_usage(args, "--%s is for `config show`", idle->name);
    if (args->settings_path.size == 0)
        return cli_fail(args, "HOME is not set; name the settings file with --config");
    struct arena strings = { 0 };
    struct error err;
    const struct setting_path path = split_key(text_of(key), &strings);
    const bool stored = config_check(path, value, &err) == STATUS_OK &&
                        config_store(args, path, value, &err) == STATUS_OK;
    arena_release(&strings);
    return stored ? EXIT_ALL_WELL : cli_fail(args, "%s", err.text);
}

static enum cli_exit run(const struct cli_args *args)
{
    const char *action = args->operand_count > 0 ? args->operands[0] : "show";
    if (strcmp(action, "show") == 0 && args->operand_count <= 1)
        return show(args);
    if (strcmp(action, "set") == 0 && args->operand_count == 3)
        return set(args, args->operands[1], args->operands[2]);
    return cli_usage(args, "expected `config show` or `config set KEY VALUE`");
}

const struct cli_verb analyze_config_verb = {
    .name = "config",
    .operands = "show | set KEY VALUE",
    .summary = "show the settings in force, or store one",
    .about = "A flag comes first, then TABIYA_KEY in the environment, then the settings file.\n"
             "Storing a value keeps the file's comments; an empty value clears the setting.\n",
    .examples = "analyze config show\n"
                "analyze config set nodes 500000\n"
                "analyze config set engines.tb.options.SyzygyPath /data/syzygy\n",
    .options = { cli_engine_options, cli_lines_options, cli_annotation_options, cli_jobs_options,
                 cli_output_options },
    .run = run,
};
