/* Writing a position that is no longer the one that was read. */
#ifndef TABIYA_FEN_CHANGED_H
#define TABIYA_FEN_CHANGED_H

#include "cli/positions.h"

/* Keys that our tools gave the old position, such as its best move, are left out. */
static inline void add_changed_position(struct cli_record *record,
                                        const struct cli_position *position)
{
    static const char *const outdated[] = {
        "best",  "eval",     "lines",  "engine",   "nodes", "played",  "legal", "status", "turn",
        "check", "checkers", "claims", "material", "phase", "opening", "key",   NULL,
    };
    cli_add_position(record->out, position, record->json, outdated);
}

#endif
