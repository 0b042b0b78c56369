#include "cli/config.h"

#include "annotate/judge.h"
#include "base/bounds.h"
#include "cli/environment.h"
#include "cli/offers.h"
#include "game/analysis.h"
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

enum status config_check_environment(struct error *err)
{
    for (const struct cli_option *const *table = config_tables; *table; table++) {
        for (const struct cli_option *option = *table; option->name; option++) {
            const char *value =
                option->setting ? environment_get(environment_name_for(option->name).text) : NULL;
            if (value && check_setting(option, value, err) != STATUS_OK)
                return error_prepend(err, "%s", environment_name_for(option->name).text);
        }
    }
    return STATUS_OK;
}
