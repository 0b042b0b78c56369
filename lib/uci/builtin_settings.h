/* The options of the built-in engine, which are the same in process and over UCI. */
#ifndef TABIYA_UCI_BUILTIN_SETTINGS_H
#define TABIYA_UCI_BUILTIN_SETTINGS_H

#include "search/search.h"

#define BUILTIN_NAME "Tabiya"

enum builtin_option {
    BUILTIN_HASH,
    BUILTIN_THREADS,
    BUILTIN_MULTIPV,
    BUILTIN_PONDER,
    BUILTIN_CHESS960,
    BUILTIN_LEVEL,
    BUILTIN_DEPTH,
    BUILTIN_NOISE,
    BUILTIN_SEED,
    BUILTIN_FULL_WIDTH,
    BUILTIN_EVALUATION,
    BUILTIN_OPTIONS,
};

/* "full", then the levels for casual play from the weakest; ending in NULL. */
extern const char *const builtin_levels[];

struct builtin_settings {
    const struct game_rules *rules;
    int64_t values[BUILTIN_OPTIONS]; /* a switch is 0 or 1, and a choice is its index */
};

struct builtin_settings builtin_defaults(const struct game_rules *rules);

/* Names match in any case. STATUS_INVALID, and no change, for an unknown name or a bad value. */
MUST_USE enum status builtin_set(struct builtin_settings *settings, struct text name,
                                 struct text value, struct error *err);

/* Appends the option's UCI line, with its present value as the default and no line end. */
void builtin_add_option(struct buffer *out, const struct builtin_settings *settings,
                        enum builtin_option option);

/* Appends the name and version, and whatever makes it play otherwise than usual. */
void builtin_add_name(struct buffer *out, const struct builtin_settings *settings);

/* The levels for casual play do without the oracle, which may be null. */
struct search_config builtin_search_config(const struct builtin_settings *settings,
                                           const struct search_oracle *oracle);

/* `limit`, held to the depth that the settings allow. */
struct analysis_limit builtin_limit(const struct builtin_settings *settings,
                                    struct analysis_limit limit);

#endif
