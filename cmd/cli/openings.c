#include "cli/openings.h"

#include "base/bounds.h"
#include "io/input.h"

const struct cli_option cli_openings_options[] = {
    [OPTION_OPENINGS] = { .name = "openings",
                          .arg = "FILE",
                          .help = "take opening names from FILE: Lichess's TSV, or an eco.pgn" },
    { 0 },
};

enum status cli_load_openings(struct openings *openings, const struct cli_args *args,
                              struct error *err)
{
    const char *path = cli_string(args, &cli_openings_options[OPTION_OPENINGS]);
    if (!path)
        return openings_load_builtin(openings, err);
    struct buffer text = { 0 };
    enum status status = input_read_file(path, LIMIT_RECORD_MIB, &text, err);
    if (status == STATUS_OK)
        status = openings_load(openings, buffer_text(&text), err);
    buffer_release(&text);
    return status == STATUS_OK ? status : error_in_file(err, path);
}
