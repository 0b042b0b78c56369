/* The endgame databases of a run. */
#ifndef TABIYA_CHECKERS_DATABASES_H
#define TABIYA_CHECKERS_DATABASES_H

#include "cli/tables.h"
#include "endgame/checkers_tables.h"

/* Starts zeroed. */
struct databases {
    struct buffer folder;
    struct checkers_tables *tables;
};

/*
 * Opens those that are present, for the search, and warns of any that cannot be used. Close them
 * whether this works or not.
 */
MUST_USE enum status databases_open(struct databases *databases, const struct cli_args *args,
                                    struct error *err);

/* NULL if there are none. */
static inline const struct search_oracle *databases_oracle(const struct databases *databases)
{
    return databases->tables ? checkers_tables_oracle(databases->tables) : NULL;
}

/* Warns if the search had to do without a damaged part. */
void databases_close(struct databases *databases, const struct cli_args *args);

/* Makes the missing and damaged ones of up to so many pieces, and shows its progress. */
MUST_USE enum status databases_build(const struct cli_args *args, const char *folder, int pieces,
                                     struct error *err);
/* The same in the middle of other work, whose progress line it leaves alone. */
MUST_USE enum status databases_mend(const struct cli_args *args, const char *folder, int pieces,
                                    struct error *err);
MUST_USE enum status databases_verify(const struct cli_args *args, const char *folder, int pieces,
                                      struct error *err);

#endif
