#include "cli/options.h"

#include <inttypes.h>

#include "base/cpu.h"
#include "cli/environment.h"

static const char *const color_choices[] = { "auto", "always", "never", NULL };

const struct cli_option cli_basic_options[] = {
    [OPTION_HELP] = { .name = "help", .letter = 'h', .help = "show this help" },
    [OPTION_VERSION] = { .name = "version", .help = "show the version" },
    [OPTION_CONFIG] = { .name = "config", .arg = "FILE", .help = "read the settings from FILE" },
    [OPTION_COLOR] = { .name = "color",
                       .arg = "WHEN",
                       .help = "use colour",
                       .choices = color_choices,
                       .implied = "always",
                       .setting = true },
    [OPTION_QUIET] = { .name = "quiet", .letter = 'q', .help = "show no progress and no warnings" },
    { 0 },
};

const struct cli_option cli_output_options[] = {
    [OPTION_OUTPUT] = { .name = "output",
                        .letter = 'o',
                        .arg = "FILE",
                        .help = "replace FILE once all is written; .gz and .zst compress" },
    [OPTION_JSON] = { .name = "json", .help = "write JSON lines" },
    { 0 },
};

const struct cli_option cli_jobs_options[] = {
    [OPTION_JOBS] = { .name = "jobs",
                      .letter = 'j',
                      .arg = "N",
                      .help = "use N workers (default: one for each core)",
                      .min = 1,
                      .max = CLI_MOST_JOBS,
                      .setting = true },
    { 0 },
};

enum status cli_check_value(const struct cli_option *option, const char *value, struct error *err)
{
    int64_t number;
    if (option->implied && strcmp(value, option->implied) == 0)
        return STATUS_OK;
    if (option->max > 0 &&
        (!text_to_int(text_of(value), &number) || number < option->min || number > option->max))
        return error_set(err, STATUS_INVALID,
                         " takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                         option->min, option->max, value);
    if (!option->choices || text_is_listed(text_of(value), option->choices))
        return STATUS_OK;
    error_set(err, STATUS_INVALID, " takes ");
    for (const char *const *choice = option->choices; *choice; choice++)
        error_append(err, "%s%s", *choice, !choice[1] ? "" : choice[2] ? ", " : " or ");
    return error_append(err, ", not '%s'", value);
}

static const char *look_up(const struct cli_args *args, const struct cli_option *option,
                           enum cli_origin *origin)
{
    *origin = FROM_FLAG;
    for (int i = args->given_count - 1; i >= 0; i--)
        if (args->given[i].option == option)
            return args->given[i].value;
    *origin = FROM_DEFAULT;
    if (!option->setting)
        return NULL;
    const char *variable = environment_get(environment_name_for(option->name).text);
    const struct setting *stored =
        settings_find(&args->settings, (struct setting_path){ 1, { option->name } });
    const char *filed = stored && stored->value[0] ? stored->value : NULL;
    *origin = variable ? FROM_ENVIRONMENT : filed ? FROM_FILE : FROM_DEFAULT;
    return variable ? variable : filed;
}

enum cli_origin cli_origin(const struct cli_args *args, const struct cli_option *option)
{
    enum cli_origin origin;
    look_up(args, option, &origin);
    return origin;
}

const char *cli_string(const struct cli_args *args, const struct cli_option *option)
{
    enum cli_origin origin;
    return look_up(args, option, &origin);
}

int64_t cli_number(const struct cli_args *args, const struct cli_option *option, int64_t fallback)
{
    const char *value = cli_string(args, option);
    int64_t number = fallback;
    if (value)
        text_to_int(text_of(value), &number);
    return number;
}

int cli_choice(const struct cli_args *args, const struct cli_option *option, int fallback)
{
    const char *value = cli_string(args, option);
    for (int i = 0; value && option->choices[i]; i++)
        if (strcmp(option->choices[i], value) == 0)
            return i;
    return fallback;
}

void cli_add_list(struct buffer *out, const struct cli_args *args, const struct cli_option *option,
                  const char *fallback)
{
    for (int i = 0; i < args->given_count; i++)
        if (args->given[i].option == option)
            buffer_printf(out, "%s,", args->given[i].value);
    if (fallback && !cli_has(args, option))
        buffer_printf(out, "%s,", fallback);
}

int cli_jobs(const struct cli_args *args)
{
    const int64_t asked = cli_number(args, &cli_jobs_options[OPTION_JOBS], 0);
    const int64_t jobs = asked > 0 ? asked : cpu_count();
    return jobs < CLI_MOST_JOBS ? (int)jobs : CLI_MOST_JOBS;
}
