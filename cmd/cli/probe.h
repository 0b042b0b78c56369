/* `endgame probe` for any game, and tables that are built as they are needed. */
#ifndef TABIYA_CLI_PROBE_H
#define TABIYA_CLI_PROBE_H

#include "cli/pipeline.h"
#include "cli/tables.h"

extern const struct cli_option cli_probe_options[];
#define CLI_PROBE_OPTIONS cli_tables_options, cli_probe_options, CLI_PIPELINE_OPTIONS

struct cli_prober {
    struct endgame_game game;
    /* Builds the quick tables that `pos` needs and that are missing or damaged. */
    enum status (*mend)(const struct cli_args *args, const char *folder,
                        const struct game_position *pos, struct error *err);
    /* Appends how to build what `pos` needs, unless `mend` can. Returns whether it did. */
    bool (*advise)(const struct game_position *pos, struct error *err);
};

enum cli_exit cli_run_probe(const struct cli_args *args, const struct cli_prober *prober);

#endif
