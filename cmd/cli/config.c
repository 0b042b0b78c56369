#include "cli/config.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "annotate/judge.h"
#include "base/bounds.h"
#include "cli/offers.h"
#include "game/analysis.h"
#include "io/input.h"
#include "io/output.h"
#include "render/theme.h"
#include "tamerlane/position.h"

#define MOST_NODES INT64_C(1000000000000000)

const struct cli_option cli_engine_options[] = {
    [OPTION_ENGINE] = { .name = "engine",
                        .letter = 'e',
                        .arg = "COMMAND",
                        .setting = true,
                        .help =
                            "`builtin`, a profile from the settings, or for chess `graph:FILE`, "
                            "`human:RATING` or a UCI engine with its arguments (default for chess: "
                            "Stockfish)" },
    [OPTION_NODES] = { .name = "nodes",
                       .arg = "N",
                       .min = 1,
                       .max = MOST_NODES,
                       .setting = true,
                       .help = "search N nodes a position (default for positions: 100000)" },
    [OPTION_DEPTH] = { .name = "depth",
                       .letter = 'd',
                       .arg = "N",
                       .min = 1,
                       .max = 245,
                       .setting = true,
                       .help = "search N plies deep" },
    [OPTION_MOVETIME] = { .name = "movetime",
                          .arg = "MS",
                          .min = 1,
                          .max = INT32_MAX,
                          .setting = true,
                          .help = "search MS milliseconds a position" },
    [OPTION_THREADS] = { .name = "threads",
                         .arg = "N",
                         .min = 1,
                         .max = CLI_MOST_JOBS,
                         .setting = true,
                         .help = "threads for each engine (default: 1)" },
    [OPTION_HASH] = { .name = "hash",
                      .arg = "MIB",
                      .min = 1,
                      .max = 1 << 25,
                      .setting = true,
                      .help = "hash table for each engine (default: 16)" },
    [OPTION_TIMEOUT] = { .name = "timeout",
                         .arg = "SECONDS",
                         .min = 1,
                         .max = 10000000,
                         .setting = true,
                         .help = "wait at most this long for an engine's answer (default: by the "
                                 "limit)" },
    { 0 },
};

const struct cli_option cli_lines_options[] = {
    [OPTION_LINES] = { .name = "lines",
                       .arg = "N",
                       .min = 1,
                       .max = ANALYSIS_MOST_LINES,
                       .setting = true,
                       .help = "give the N best lines of each position (default: 1)" },
    { 0 },
};

const struct cli_option cli_annotation_options[] = {
    [OPTION_BUDGET] = { .name = "budget",
                        .arg = "N",
                        .min = 1,
                        .max = MOST_NODES / (LIMIT_LINE_PLIES + 1),
                        .setting = true,
                        .help = "spend a mean of N nodes a position, most where a judgement is in "
                                "doubt (default for games: 100000)" },
    [OPTION_THRESHOLDS] = { .name = "thresholds",
                            .arg = "A,B,C",
                            .setting = true,
                            .help = "the drops in win percentage that earn ?!, ? and ?? (default: "
                                    "5,10,15)" },
    [OPTION_CACHE] = { .name = "cache",
                       .arg = "FILE",
                       .setting = true,
                       .help = "keep finished work in FILE, and use what is there" },
    { 0 },
};

static const char *const board_styles[] = { "usual", "plain", "checkered", NULL };

const struct cli_option cli_board_settings[] = {
    [OPTION_BOARD_STYLE] = { .name = "board-style",
                             .arg = "STYLE",
                             .choices = board_styles,
                             .setting = true,
                             .help = "whether the board's squares alternate" },
    { 0 },
};

const struct cli_option cli_think_settings[] = {
    [OPTION_THINK] = { .name = "think",
                       .arg = "MS",
                       .max = INT32_MAX,
                       .setting = true,
                       .help = "the engine's time for a move or a hint (default: by the level)" },
    { 0 },
};

const struct cli_option cli_array_settings[] = {
    [OPTION_ARRAY] = { .name = "setup",
                       .arg = "NAME",
                       .choices = tam_setup_names,
                       .setting = true,
                       .help = "the array that a game starts from" },
    { 0 },
};

const struct cli_option cli_theme_options[] = {
    [OPTION_THEME] = { .name = "theme",
                       .arg = "NAME",
                       .offer = cli_offer_themes,
                       .setting = true,
                       .help = "matte (default), aero, neon, brutal, or one from the settings" },
    [OPTION_THEME_MODE] = { .name = "theme-mode",
                            .arg = "MODE",
                            .choices = render_mode_names,
                            .setting = true,
                            .help = "follow the reader's system, or use one side of the theme" },
    { 0 },
};

const struct cli_option cli_tables_options[] = {
    [OPTION_TABLES] = { .name = "tables",
                        .arg = "DIR",
                        .setting = true,
                        .help = "the folder of the endgame tables (default: "
                                "~/.cache/tabiya/tables)" },
    { 0 },
};

const struct cli_option *const config_tables[] = { cli_engine_options,
                                                   cli_lines_options,
                                                   cli_annotation_options,
                                                   cli_jobs_options,
                                                   cli_basic_options,
                                                   cli_theme_options,
                                                   cli_tables_options,
                                                   cli_board_settings,
                                                   cli_think_settings,
                                                   cli_array_settings,
                                                   NULL };

struct variable_name {
    char text[40];
};

static struct variable_name variable_for(const struct cli_option *option)
{
    struct variable_name name;
    snprintf(name.text, sizeof name.text, "TABIYA_%s", option->name);
    for (char *c = name.text; *c; c++)
        *c = (char)(*c == '-' ? '_' : *c >= 'a' ? *c - 'a' + 'A' : *c);
    return name;
}

/* An empty variable counts as unset. */
static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

const char *config_look_up(const struct cli_args *args, const struct cli_option *option,
                           enum cli_origin *origin)
{
    const char *value = environment(variable_for(option).text);
    if (value) {
        *origin = FROM_ENVIRONMENT;
        return value;
    }
    const struct setting *stored =
        settings_find(&args->settings, (struct setting_path){ 1, { option->name } });
    if (!stored || !stored->value[0])
        return NULL;
    *origin = FROM_FILE;
    return stored->value;
}

static const struct cli_option *find_setting(const char *name)
{
    for (const struct cli_option *const *table = config_tables; *table; table++)
        for (const struct cli_option *option = *table; option->name; option++)
            if (option->setting && strcmp(option->name, name) == 0)
                return option;
    return NULL;
}

/* engines.NAME.command, engines.NAME.syzygy and engines.NAME.options.OPTION */
static enum status check_profile(struct setting_path path, const char *value, struct error *err)
{
    const char *last = path.keys[path.depth - 1];
    const bool plain =
        path.depth == 3 && (strcmp(last, "command") == 0 || strcmp(last, "syzygy") == 0);
    if (path.depth >= 3 && !plain && strcmp(path.keys[2], "options") != 0)
        return error_set(err, STATUS_INVALID,
                         "unknown key '%s'; an engine has 'command', 'options' and 'syzygy'",
                         path.keys[2]);
    const bool takes_value = plain || path.depth == 4;
    if (takes_value && !value)
        return error_set(err, STATUS_INVALID, "'%s' takes a value, not keys", last);
    if (!takes_value && value && value[0])
        return error_set(err, STATUS_INVALID, "'%s' holds keys, not a value", last);
    return STATUS_OK;
}

static enum status check_setting(const struct cli_option *option, const char *value,
                                 struct error *err)
{
    struct judge_thresholds thresholds;
    return option == &cli_annotation_options[OPTION_THRESHOLDS]
               ? judge_parse_thresholds(text_of(value), &thresholds, err)
               : cli_check_value(option, value, err);
}

enum status config_check(struct setting_path path, const char *value, struct error *err)
{
    if (strcmp(path.keys[0], "engines") == 0)
        return check_profile(path, value, err);
    if (strcmp(path.keys[0], "themes") == 0)
        return render_theme_check(path, value, err);
    const struct cli_option *option = find_setting(path.keys[0]);
    if (!option)
        return error_set(err, STATUS_INVALID, "unknown key '%s'", path.keys[0]);
    if (!value || path.depth > 1)
        return error_set(err, STATUS_INVALID, "'%s' takes a value, not keys", option->name);
    if (value[0] && check_setting(option, value, err) != STATUS_OK)
        return error_prepend(err, "'%s'", option->name);
    return STATUS_OK;
}

static enum status check_environment(struct error *err)
{
    for (const struct cli_option *const *table = config_tables; *table; table++) {
        for (const struct cli_option *option = *table; option->name; option++) {
            const char *value = option->setting ? environment(variable_for(option).text) : NULL;
            if (value && check_setting(option, value, err) != STATUS_OK)
                return error_prepend(err, "%s", variable_for(option).text);
        }
    }
    return STATUS_OK;
}

/* Returns whether the user named the file, which must then exist. */
static bool choose_file(struct cli_args *args)
{
    const char *named = cli_string(args, &cli_basic_options[OPTION_CONFIG]);
    if (!named)
        named = environment("TABIYA_CONFIG");
    const char *folder = environment("XDG_CONFIG_HOME");
    const char *home = environment("HOME");
    if (named)
        buffer_add(&args->settings_path, named);
    else if (folder || home)
        buffer_printf(&args->settings_path, "%s%s/tabiya/config.yaml", folder ? folder : home,
                      folder ? "" : "/.config");
    return named != NULL;
}

static enum status read_file(struct settings *settings, const char *path, struct error *err)
{
    struct buffer source = { 0 };
    enum status status = input_read_file(path, LIMIT_SETTINGS_MIB, &source, err);
    if (status == STATUS_OK)
        status = settings_parse(settings, buffer_text(&source), err);
    buffer_release(&source);
    for (size_t i = 0; status == STATUS_OK && i < settings->count; i++) {
        status = config_check(settings->items[i].path, settings->items[i].value, err);
        err->line = settings->items[i].line;
    }
    return status == STATUS_OK ? status : error_in_file(err, path);
}

enum status config_load(struct cli_args *args, struct error *err)
{
    /* The `config` verb is how a first file gets made. */
    const bool may_create = args->verb->name && strcmp(args->verb->name, "config") == 0;
    const bool required = choose_file(args) && !may_create;
    const char *path = buffer_string(&args->settings_path);
    if ((required || access(path, F_OK) == 0) && read_file(&args->settings, path, err) != STATUS_OK)
        return err->code;
    return check_environment(err);
}

enum status config_store(const struct cli_args *args, struct setting_path path, const char *value,
                         struct error *err)
{
    const char *file = args->settings_path.data;
    if (!file)
        return error_set(err, STATUS_IO, "there is no settings file, since HOME is not set");
    struct buffer old = { 0 };
    struct buffer changed = { 0 };
    const char *slash = strrchr(file, '/');
    enum status status = access(file, F_OK) == 0
                             ? input_read_file(file, LIMIT_SETTINGS_MIB, &old, err)
                             : output_make_directory(text_between(file, slash ? slash : file), err);
    if (status == STATUS_OK &&
        settings_change(&changed, buffer_text(&old), path, value, err) != STATUS_OK)
        status = error_prepend(err, "%s: ", file);
    if (status == STATUS_OK && changed.size > LIMIT_SETTINGS_MIB * (size_t)MIB)
        status = error_set(err, STATUS_INVALID, "%s would be larger than the limit of %d MiB", file,
                           LIMIT_SETTINGS_MIB);
    if (status == STATUS_OK)
        status = output_write_file(file, buffer_text(&changed), err);
    buffer_release(&old);
    buffer_release(&changed);
    return status;
}

enum status config_add_state_folder(struct buffer *out, struct error *err)
{
    const char *state = environment("XDG_STATE_HOME");
    if (!state && !environment("HOME"))
        return error_set(err, STATUS_INVALID, "neither XDG_STATE_HOME nor HOME is set");
    buffer_printf(out, "%s%s/tabiya", state ? state : environment("HOME"),
                  state ? "" : "/.local/state");
    return out->failed ? error_no_memory(err) : STATUS_OK;
}
