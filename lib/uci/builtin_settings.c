#include "uci/builtin_settings.h"

#include <inttypes.h>

#include "uci/option.h"

enum { NOISE_OF_LEVEL = -1 };

const char *const builtin_levels[] = { "full", "easy", "medium", "hard", NULL };

/* A level looks at every move, so that its depth is what a player would take it to be. */
static const struct {
    int depth;
    int noise;
} levels[] = { { 0, 0 }, { 2, 80 }, { 3, 30 }, { 4, 0 } };

static const struct {
    const char *name;
    enum uci_option_type type;
    int64_t usual;
    int64_t min;
    int64_t max;
} options[BUILTIN_OPTIONS] = {
    [BUILTIN_HASH] = { "Hash", UCI_SPIN, SEARCH_USUAL_HASH_MIB, 1, SEARCH_MOST_HASH_MIB },
    [BUILTIN_THREADS] = { "Threads", UCI_SPIN, 1, 1, SEARCH_MOST_THREADS },
    [BUILTIN_MULTIPV] = { "MultiPV", UCI_SPIN, 1, 1, ANALYSIS_MOST_LINES },
    [BUILTIN_PONDER] = { "Ponder", UCI_CHECK, 0, 0, 1 },
    [BUILTIN_CHESS960] = { "UCI_Chess960", UCI_CHECK, 0, 0, 1 },
    [BUILTIN_LEVEL] = { "Level", UCI_COMBO, 0, 0, 0 },
    [BUILTIN_DEPTH] = { "Depth", UCI_SPIN, 0, 0, SEARCH_MOST_DEPTH },
    [BUILTIN_NOISE] = { "Noise", UCI_SPIN, NOISE_OF_LEVEL, NOISE_OF_LEVEL, SEARCH_MOST_NOISE },
    [BUILTIN_SEED] = { "Seed", UCI_SPIN, 0, 0, INT32_MAX },
    [BUILTIN_FULL_WIDTH] = { "FullWidth", UCI_CHECK, 0, 0, 1 },
    [BUILTIN_EVALUATION] = { "Evaluation", UCI_COMBO, 0, 0, 0 },
};

struct builtin_settings builtin_defaults(const struct game_rules *rules)
{
    struct builtin_settings settings = { .rules = rules };
    for (enum builtin_option option = 0; option < BUILTIN_OPTIONS; option++)
        settings.values[option] = options[option].usual;
    return settings;
}

/* How a value of a switch or a combo is spelled; NULL past the last. */
static const char *choice_of(const struct builtin_settings *settings, enum builtin_option option,
                             int64_t index)
{
    static const char *const switches[] = { "false", "true", NULL };
    if (option != BUILTIN_EVALUATION)
        return option == BUILTIN_LEVEL ? builtin_levels[index] : switches[index];
    const struct game_evaluation *evaluation = settings->rules->searching()->evaluations[index];
    return evaluation ? evaluation->name : NULL;
}

static void add_value(struct buffer *out, const struct builtin_settings *settings,
                      enum builtin_option option)
{
    if (options[option].type == UCI_SPIN)
        buffer_add_int(out, settings->values[option]);
    else
        buffer_add(out, choice_of(settings, option, settings->values[option]));
}

void builtin_add_option(struct buffer *out, const struct builtin_settings *settings,
                        enum builtin_option option)
{
    const enum uci_option_type type = options[option].type;
    buffer_printf(out, "option name %s type %s default ", options[option].name,
                  uci_option_types[type]);
    add_value(out, settings, option);
    if (type == UCI_SPIN)
        buffer_printf(out, " min %" PRId64 " max %" PRId64, options[option].min,
                      options[option].max);
    for (int i = 0; type == UCI_COMBO && choice_of(settings, option, i); i++)
        buffer_printf(out, " var %s", choice_of(settings, option, i));
}

/* The value is checked as a client would check it, against the line that offers the option. */
static enum status set_option(struct builtin_settings *settings, enum builtin_option option,
                              struct text value, struct error *err)
{
    struct buffer line = { 0 };
    struct uci_option offered;
    builtin_add_option(&line, settings, option);
    const enum status status = uci_option_parse(buffer_text(&line), &offered) && !line.failed
                                   ? uci_option_check(&offered, &value, err)
                                   : error_no_memory(err);
    if (status == STATUS_OK && offered.type == UCI_SPIN)
        text_to_int(value, &settings->values[option]);
    else if (status == STATUS_OK)
        for (int i = 0; choice_of(settings, option, i); i++)
            if (text_is(value, choice_of(settings, option, i)))
                settings->values[option] = i;
    buffer_release(&line);
    return status;
}

enum status builtin_set(struct builtin_settings *settings, struct text name, struct text value,
                        struct error *err)
{
    for (enum builtin_option option = 0; option < BUILTIN_OPTIONS; option++)
        if (text_is_any_case(name, options[option].name))
            return set_option(settings, option, value, err);
    error_set(err, STATUS_INVALID, "the built-in engine has no option '%.*s'; it has",
              TEXT_SHOWN(name));
    for (enum builtin_option option = 0; option < BUILTIN_OPTIONS; option++)
        error_append(err, "%s %s", option > 0 ? "," : "", options[option].name);
    return STATUS_INVALID;
}

void builtin_add_name(struct buffer *out, const struct builtin_settings *settings)
{
    buffer_add(out, BUILTIN_NAME " " TABIYA_VERSION);
    if (settings->values[BUILTIN_LEVEL] != 0)
        buffer_printf(out, " %s", builtin_levels[settings->values[BUILTIN_LEVEL]]);
    for (enum builtin_option option = BUILTIN_DEPTH; option < BUILTIN_OPTIONS; option++) {
        if (settings->values[option] != options[option].usual) {
            buffer_printf(out, " %s=", options[option].name);
            add_value(out, settings, option);
        }
    }
}

struct search_config builtin_search_config(const struct builtin_settings *settings,
                                           const struct search_oracle *oracle)
{
    const int64_t *values = settings->values;
    return (struct search_config){
        .rules = settings->rules,
        .evaluation = settings->rules->searching()->evaluations[values[BUILTIN_EVALUATION]],
        .oracle = values[BUILTIN_LEVEL] ? NULL : oracle,
        .threads = (int)values[BUILTIN_THREADS],
        .hash_mib = values[BUILTIN_HASH],
        .full_width = values[BUILTIN_FULL_WIDTH] || values[BUILTIN_LEVEL],
        .noise = values[BUILTIN_NOISE] == NOISE_OF_LEVEL ? levels[values[BUILTIN_LEVEL]].noise
                                                         : (int)values[BUILTIN_NOISE],
        .seed = (uint64_t)values[BUILTIN_SEED],
    };
}

struct analysis_limit builtin_limit(const struct builtin_settings *settings,
                                    struct analysis_limit limit)
{
    const int64_t *values = settings->values;
    const int most =
        values[BUILTIN_DEPTH] ? (int)values[BUILTIN_DEPTH] : levels[values[BUILTIN_LEVEL]].depth;
    if (most > 0 && (limit.depth == 0 || limit.depth > most))
        limit.depth = most;
    return limit;
}
