#include "cli/builtin.h"

#include "uci/builtin_settings.h"

const struct cli_option cli_builtin_options[] = {
    [OPTION_LEVEL] = { .name = "level",
                       .arg = "NAME",
                       .choices = builtin_levels,
                       .help = "use the built-in engine at this level" },
    [OPTION_NOISE] = { .name = "noise",
                       .arg = "CP",
                       .max = SEARCH_MOST_NOISE,
                       .help =
                           "let the built-in engine misjudge each move by up to CP centipawns" },
    [OPTION_NOISE_SEED] = { .name = "seed", .arg = "N", .max = INT32_MAX, .help = "fix the noise" },
    { 0 },
};

bool cli_asks_for_builtin(const struct cli_args *args)
{
    return cli_has(args, &cli_builtin_options[OPTION_LEVEL]) ||
           cli_has(args, &cli_builtin_options[OPTION_NOISE]);
}

enum status cli_builtin_command(struct uci_command *command, const struct cli_args *args,
                                const char *text, struct error *err)
{
    struct buffer words = { 0 };
    buffer_add(&words, text);
    /* Each flag is called as the engine's option is. */
    for (const struct cli_option *option = cli_builtin_options; option->name; option++)
        if (cli_has(args, option))
            buffer_printf(&words, " %s=%s", option->name, cli_string(args, option));
    const enum status status =
        words.failed ? error_no_memory(err) : uci_command_split(command, buffer_text(&words), err);
    buffer_release(&words);
    return status;
}
