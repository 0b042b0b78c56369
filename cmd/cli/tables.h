/* The endgame tables of a run, for any game. */
#ifndef TABIYA_CLI_TABLES_H
#define TABIYA_CLI_TABLES_H

#include "cli/config.h"
#include "endgame/tables.h"
#include "endgame/watcher.h"

/* Starts zeroed. The folder ends in a zero byte, and need not exist. */
struct cli_tables {
    struct buffer folder;
    struct endgame_tables *tables;
};

/* STATUS_INVALID if no folder is named, or it is shut. Close them whether this works or not. */
MUST_USE enum status cli_tables_open(struct cli_tables *opened, const struct cli_args *args,
                                     struct endgame_game game, struct warnings *warnings,
                                     struct error *err);
void cli_tables_close(struct cli_tables *opened);

/* Runs a verb that can do without tables, with those that are there or null. Warns of damage. */
typedef enum cli_exit cli_tables_user(const struct cli_args *args,
                                      const struct endgame_tables *tables);
enum cli_exit cli_with_tables(const struct cli_args *args, struct endgame_game game,
                              cli_tables_user *use);

/* Runs a verb that is about the tables. One that is missing or damaged makes the status 1. */
typedef enum status cli_tables_task(const struct cli_args *args, struct cli_tables *opened,
                                    struct error *err);
enum cli_exit cli_run_tables_task(const struct cli_args *args, struct endgame_game game,
                                  cli_tables_task *task);

/* Runs `endgame list`: `add` appends the rows, or the records, of the tables that are there. */
typedef void cli_tables_lister(struct buffer *out, const struct endgame_tables *tables, bool json);
enum cli_exit cli_run_tables_list(const struct cli_args *args, struct endgame_game game,
                                  cli_tables_lister *add);

/* Shows progress, in the middle of other work too, and reports damaged files. */
struct endgame_watcher cli_tables_watcher(const struct cli_args *args);

#endif
