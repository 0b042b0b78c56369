#include "cli/given.h"

#include "cli/report.h"

bool cli_is_among(const struct cli_option *option, const struct cli_option *const *tables)
{
    for (; *tables; tables++)
        for (const struct cli_option *other = *tables; other->name; other++)
            if (other == option)
                return true;
    return false;
}

const struct cli_option *cli_first_given(const struct cli_args *args,
                                         const struct cli_option *const *tables)
{
    for (int i = 0; i < args->given_count; i++)
        if (cli_is_among(args->given[i].option, tables))
            return args->given[i].option;
    return NULL;
}

bool cli_is_named(const struct cli_option *option, const char *names)
{
    for (struct text rest = text_of(names); rest.size > 0;)
        if (text_is(text_take_word(&rest), option->name))
            return true;
    return false;
}

const struct cli_option *cli_first_named(const struct cli_args *args, const char *names)
{
    for (int i = 0; i < args->given_count; i++)
        if (cli_is_named(args->given[i].option, names))
            return args->given[i].option;
    return NULL;
}

bool cli_check_apart(const struct cli_args *args, const char *name, const char *other)
{
    if (!cli_first_named(args, name) || !cli_first_named(args, other))
        return true;
    cli_usage(args, "--%s does not go with --%s", name, other);
    return false;
}

static void warn_of_each(const struct cli_args *args, const char *names, const char *relation,
                         const char *other)
{
    for (int i = 0; i < args->given_count; i++) {
        const struct cli_option *option = args->given[i].option;
        if (cli_is_named(option, names))
            cli_note(args, "warning: --%s has no effect %s --%s", option->name, relation, other);
    }
}

void cli_warn_idle_with(const struct cli_args *args, const char *names, const char *others)
{
    const struct cli_option *other = cli_first_named(args, others);
    if (other)
        warn_of_each(args, names, "with", other->name);
}

void cli_warn_idle_without(const struct cli_args *args, const char *names, const char *others)
{
    for (int i = 0; i < args->given_count; i++)
        if (cli_is_named(args->given[i].option, others))
            return;
    struct buffer needed = { 0 };
    for (struct text rest = text_of(others); rest.size > 0;) {
        buffer_add(&needed, needed.size > 0 ? " or --" : "");
        buffer_add_text(&needed, text_take_word(&rest));
    }
    warn_of_each(args, names, "without", buffer_string(&needed));
    buffer_release(&needed);
}
