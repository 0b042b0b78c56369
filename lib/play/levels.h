/* How strongly an engine plays against a person, and how long it thinks. */
#ifndef TABIYA_PLAY_LEVELS_H
#define TABIYA_PLAY_LEVELS_H

#include "game/analysis.h"

struct level {
    const char *name; /* NULL for a rating that has none */
    int elo;          /* for UCI_Elo; 0 for a level of the built-in engine */
    int think_ms;
};

struct level level_usual(bool builtin);

/* The next stronger one; after the strongest, the weakest. */
struct level level_after(struct level level);

/* Whether the name is that of one of the built-in engine's. */
bool level_is_builtin(struct text name);

/* A name in any case or, but for the built-in engine, a rating. The error lists what there is. */
MUST_USE enum status level_parse(struct level *level, struct text text, bool builtin,
                                 struct error *err);

/* Its name, or else its rating. level_parse reads that. */
void level_add(struct buffer *out, struct level level);

/* `think_ms`, or less where that would not stay well inside the clock. */
int64_t level_movetime(int64_t think_ms, struct analysis_clock clock);

#endif
