#include "cli/tables.h"

#include <stdlib.h>

const struct cli_option cli_tables_options[] = {
    [OPTION_TABLES] = { .name = "tables",
                        .arg = "DIR",
                        .setting = true,
                        .help = "the folder of the endgame tables (default: "
                                "~/.cache/tabiya/tables)" },
    { 0 },
};

enum status cli_add_tables_folder(struct buffer *out, const struct cli_args *args,
                                  struct error *err)
{
    const char *named = cli_string(args, &cli_tables_options[OPTION_TABLES]);
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (named && named[0])
        buffer_add(out, named);
    else if (!named && cache && cache[0])
        buffer_printf(out, "%s/tabiya/tables", cache);
    else if (!named && home && home[0])
        buffer_printf(out, "%s/.cache/tabiya/tables", home);
    else
        return error_set(err, STATUS_INVALID, "name a folder for the tables with --tables");
    return out->failed ? error_no_memory(err) : STATUS_OK;
}
