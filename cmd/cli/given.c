#include "cli/given.h"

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
