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

const struct cli_option *cli_first_named(const struct cli_args *args, const char *names)
{
    for (int i = 0; i < args->given_count; i++)
        for (struct text rest = text_of(names); rest.size > 0;)
            if (text_is(text_take_word(&rest), args->given[i].option->name))
                return args->given[i].option;
    return NULL;
}

bool cli_check_apart(const struct cli_args *args, const char *names, const char *others)
{
    const struct cli_option *idle = cli_first_named(args, names);
    const struct cli_option *other = cli_first_named(args, others);
    if (!idle || !other)
        return true;
    cli_usage(args, "--%s does not go with --%s", idle->name, other->name);
    return false;
}

bool cli_check_needs(const struct cli_args *args, const char *names, const char *others)
{
    const struct cli_option *idle = cli_first_named(args, names);
    if (!idle || cli_first_named(args, others))
        return true;
    struct buffer needed = { 0 };
    for (struct text rest = text_of(others); rest.size > 0;) {
        buffer_add(&needed, needed.size > 0 ? " or --" : "--");
        buffer_add_text(&needed, text_take_word(&rest));
    }
    cli_usage(args, "--%s needs %s", idle->name, buffer_string(&needed));
    buffer_release(&needed);
    return false;
}
