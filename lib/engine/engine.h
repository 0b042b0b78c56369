/* Anything that can analyse a position. One thread at a time may use an engine. */
#ifndef TABIYA_ENGINE_ENGINE_H
#define TABIYA_ENGINE_ENGINE_H

#include "game/analysis.h"
#include "uci/process.h"

enum { ENGINE_USUAL_HASH_MIB = 16 };

struct engine;

/* After STATUS_ENGINE from a call, closing is all that is left to do with the engine. */
struct engine_calls {
    /* Forgets earlier searches, so that what follows does not depend on them. */
    enum status (*new_game)(struct engine *engine, struct error *err);
    /* STATUS_INVALID for a position that is finished, or that this engine cannot take. */
    enum status (*analyse)(struct engine *engine, const struct analysis_request *request,
                           struct analysis *analysis, struct error *err);
    void (*close)(struct engine *engine);
};

/* The `new_game` of an engine that keeps nothing from one search to the next. */
static inline enum status engine_forget_nothing(struct engine *engine, struct error *err)
{
    (void)engine, (void)err;
    return STATUS_OK;
}

/* The first member of each kind's own struct. */
struct engine {
    const struct engine_calls *calls;
    const char *name;
    uint64_t lot;            /* for one that plays by lot: a match sets it anew for each game */
    int elo;                 /* the rating that it is held to; 0 at full strength */
    bool ignores_node_limit; /* it has answered one without any search to speak of */
    bool moved_illegally;    /* that, and no crash or hang, is why it failed */
};

struct engine_option {
    const char *name;
    const char *value;
};

struct engine_config;
struct search_oracle;

/* Makes one kind of engine. Threads, hash and lines are held within its ranges, with a warning. */
typedef enum status engine_opener(struct engine **engine, const struct engine_config *config,
                                  struct warnings *warnings, struct error *err);

/* Everything it points to must outlive the engines. Zero takes the default. */
struct engine_config {
    engine_opener *open;            /* a UCI process by default */
    const struct game_rules *rules; /* chess by default */
    const struct uci_command *command;
    const struct uci_observer *observer;
    int64_t threads;
    int64_t usual_threads; /* taken without a warning when `threads` is zero; itself 1 by default */
    int64_t hash_mib;
    int64_t lines; /* the most that will be asked for, to warn at once if there will be fewer */
    int64_t timeout_ms;
    const struct engine_option *options; /* checked against what the engine offers */
    size_t option_count;
    const struct search_oracle *oracle; /* tables for the built-in engine */
    int elo;           /* for a UCI engine that can be held to a rating, within its range */
    const char *level; /* these two are for the built-in engine, and override its options */
    uint64_t seed;
    bool playing; /* it is to play games rather than to analyse them */
};

MUST_USE engine_opener engine_open_uci;

MUST_USE static inline enum status engine_open(struct engine **engine,
                                               const struct engine_config *config,
                                               struct warnings *warnings, struct error *err)
{
    return (config->open ? config->open : engine_open_uci)(engine, config, warnings, err);
}

/* As `analyse`, for a caller that needs a score: on success there is at least one line. */
MUST_USE static inline enum status engine_score(struct engine *engine,
                                                const struct analysis_request *request,
                                                struct analysis *analysis, struct error *err)
{
    const enum status status = engine->calls->analyse(engine, request, analysis, err);
    if (status == STATUS_OK && analysis->count == 0)
        return error_set(err, STATUS_INVALID, "the engine %s moved without giving a score",
                         engine->name);
    return status;
}

static inline void engine_close(struct engine *engine)
{
    if (engine)
        engine->calls->close(engine);
}

#endif
