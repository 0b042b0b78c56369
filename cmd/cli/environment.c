#include "cli/environment.h"

#include <stdio.h>
#include <stdlib.h>

const char *environment_get(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

struct variable_name environment_name_for(const char *setting)
{
    struct variable_name name;
    snprintf(name.text, sizeof name.text, "TABIYA_%s", setting);
    for (char *c = name.text; *c; c++)
        *c = (char)(*c == '-' ? '_' : *c >= 'a' ? *c - 'a' + 'A' : *c);
    return name;
}

bool environment_add_folder(struct buffer *out, enum folder folder)
{
    static const struct {
        const char *variable;
        const char *under_home;
    } places[] = {
        [FOLDER_CONFIG] = { "XDG_CONFIG_HOME", "/.config" },
        [FOLDER_CACHE] = { "XDG_CACHE_HOME", "/.cache" },
        [FOLDER_STATE] = { "XDG_STATE_HOME", "/.local/state" },
    };
    const char *named = environment_get(places[folder].variable);
    const char *home = environment_get("HOME");
    if (named || home)
        buffer_printf(out, "%s%s/tabiya", named ? named : home,
                      named ? "" : places[folder].under_home);
    return named || home;
}

enum status environment_add_state_folder(struct buffer *out, struct error *err)
{
    if (!environment_add_folder(out, FOLDER_STATE))
        return error_set(err, STATUS_INVALID, "neither XDG_STATE_HOME nor HOME is set");
    return out->failed ? error_no_memory(err) : STATUS_OK;
}
