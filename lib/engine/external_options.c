#include "engine/external_options.h"

#include <inttypes.h>

#include "engine/external.h"

int64_t external_nearest(const struct uci_option *option, int64_t wanted)
{
    if (!option)
        return 1;
    return wanted < option->min ? option->min : wanted > option->max ? option->max : wanted;
}

enum status external_set_number(struct uci_client *client, const char *name, int64_t wanted,
                                struct error *err)
{
    const struct uci_option *option = uci_find_option(client, name);
    if (!option || option->type != UCI_SPIN)
        return STATUS_OK;
    char value[24];
    snprintf(value, sizeof value, "%" PRId64, external_nearest(option, wanted));
    return uci_set_option(client, name, value, err);
}

static enum status set_switch(struct uci_client *client, const char *name, bool on,
                              struct error *err)
{
    const struct uci_option *option = uci_find_option(client, name);
    if (!option || option->type != UCI_CHECK)
        return STATUS_OK;
    return uci_set_option(client, name, on ? "true" : "false", err);
}

static void warn_if_not_offered(const struct uci_client *client, const char *name, int64_t wanted,
                                struct warnings *warnings)
{
    const struct uci_option *option = uci_find_option(client, name);
    const int64_t offered = external_nearest(option, wanted);
    if (wanted == 0 || offered == wanted)
        return;
    if (option)
        warnings_add(warnings, 0, "%s cannot set %s to %" PRId64 ", and uses %" PRId64,
                     client->name, name, wanted, offered);
    else
        warnings_add(warnings, 0, "%s has no %s option to set to %" PRId64, client->name, name,
                     wanted);
}

/* The client must know how these two stand. */
const char *engine_uci_option_decider(const char *name)
{
    if (text_is_any_case(text_of(name), "MultiPV"))
        return "the number of lines";
    return text_is_any_case(text_of(name), "UCI_Chess960") ? "each position" : NULL;
}

static enum status set_given(struct uci_client *client, const struct engine_option *option,
                             struct warnings *warnings, struct error *err)
{
    const char *decider = engine_uci_option_decider(option->name);
    if (!decider)
        return uci_set_option(client, option->name, option->value, err);
    warnings_add(warnings, 0, "the option %s is not set, since %s decides it", option->name,
                 decider);
    return STATUS_OK;
}

enum status external_configure(struct uci_client *client, const struct engine_config *config,
                               struct warnings *warnings, struct error *err)
{
    const char *threads =
        uci_find_option(client, "Number of Threads") ? "Number of Threads" : "Threads";
    warn_if_not_offered(client, threads, config->threads, warnings);
    warn_if_not_offered(client, "Hash", config->hash_mib, warnings);
    warn_if_not_offered(client, "MultiPV", config->lines, warnings);
    const int64_t usual_threads = config->usual_threads ? config->usual_threads : 1;
    /* A move from the engine's book would come without a score. */
    if (external_set_number(client, threads, config->threads ? config->threads : usual_threads,
                            err) != STATUS_OK ||
        external_set_number(client, "Hash",
                            config->hash_mib ? config->hash_mib : ENGINE_USUAL_HASH_MIB,
                            err) != STATUS_OK ||
        set_switch(client, "OwnBook", false, err) != STATUS_OK ||
        set_switch(client, "UCI_AnalyseMode", !config->playing, err) != STATUS_OK ||
        set_switch(client, "UCI_ShowWDL", true, err) != STATUS_OK)
        return err->code;
    /* It favours the side to move, which would make every move look like a loss. */
    if (!config->playing && uci_find_option(client, "Analysis Contempt") &&
        uci_set_option(client, "Analysis Contempt", "Off", err) == STATUS_ENGINE)
        return err->code;
    for (size_t i = 0; i < config->option_count; i++)
        if (set_given(client, &config->options[i], warnings, err) != STATUS_OK)
            return err->code;
    return uci_synchronize(client, err);
}

/* Only the engine's own way of playing weaker is honest, so one without it stays as it is. */
enum status external_hold_to_rating(struct uci_client *client, int elo, int *held,
                                    struct error *err)
{
    const struct uci_option *option = uci_find_option(client, "UCI_Elo");
    if (elo == 0 || !option || option->type != UCI_SPIN ||
        !uci_find_option(client, "UCI_LimitStrength"))
        return STATUS_OK;
    const int64_t offered = external_nearest(option, elo);
    if (offered < 1 || offered > INT32_MAX)
        return STATUS_OK;
    *held = (int)offered;
    return set_switch(client, "UCI_LimitStrength", true, err) == STATUS_OK
               ? external_set_number(client, "UCI_Elo", elo, err)
               : err->code;
}
