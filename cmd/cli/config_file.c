/* Reading and changing the settings file. */
#include <unistd.h>

#include "base/bounds.h"
#include "cli/config.h"
#include "cli/environment.h"
#include "io/input.h"
#include "io/output.h"
#include "io/path.h"

/* Returns whether the user named the file, which must then exist. */
static bool choose_file(struct cli_args *args)
{
    const char *named = cli_string(args, &cli_basic_options[OPTION_CONFIG]);
    if (!named)
        named = environment_get("TABIYA_CONFIG");
    if (named)
        buffer_add(&args->settings_path, named);
    else if (environment_add_folder(&args->settings_path, FOLDER_CONFIG))
        buffer_add(&args->settings_path, "/config.yaml");
    return named != NULL;
}

/* No shell has seen these paths. A command is left for when it is split into words. */
static enum status expand_home(struct settings *settings, struct setting *item, struct error *err)
{
    const char *key = item->path.keys[item->path.depth - 1];
    if (!item->value || !text_find(text_of(item->value), text_of("~/")) ||
        strcmp(key, "engine") == 0 || strcmp(key, "command") == 0)
        return STATUS_OK;
    struct buffer paths = { 0 };
    bool homeless = false;
    for (struct text rest = text_of(item->value); rest.size > 0;) {
        buffer_add(&paths, paths.size > 0 ? ":" : "");
        homeless |= !path_take_home(&rest, &paths) && text_starts(rest, "~/");
        buffer_add_text(&paths, text_take_until(&rest, ':'));
    }
    item->value = arena_copy(&settings->strings, buffer_text(&paths)).data;
    const bool failed = paths.failed || settings->strings.failed;
    buffer_release(&paths);
    if (homeless)
        return error_set(err, STATUS_INVALID, "'%s' has ~/ in it, but HOME is not set", key);
    return failed ? error_no_memory(err) : STATUS_OK;
}

static enum status read_file(struct settings *settings, const char *path, struct error *err)
{
    struct buffer source = { 0 };
    enum status status = input_read_file(path, LIMIT_SETTINGS_MIB, &source, err);
    if (status == STATUS_OK)
        status = settings_parse(settings, buffer_text(&source), err);
    buffer_release(&source);
    for (size_t i = 0; status == STATUS_OK && i < settings->count; i++) {
        status = config_check(settings->items[i].path, settings->items[i].value, err);
        if (status == STATUS_OK)
            status = expand_home(settings, &settings->items[i], err);
        err->line = settings->items[i].line;
    }
    return status == STATUS_OK ? status : error_in_file(err, path);
}

enum status config_load(struct cli_args *args, struct error *err)
{
    /* The `config` verb is how a first file gets made. */
    const bool may_create = args->verb->name && strcmp(args->verb->name, "config") == 0;
    const bool required = choose_file(args) && !may_create;
    const char *path = buffer_string(&args->settings_path);
    if ((required || access(path, F_OK) == 0) && read_file(&args->settings, path, err) != STATUS_OK)
        return err->code;
    return config_check_environment(err);
}

enum status config_store(const struct cli_args *args, struct setting_path path, const char *value,
                         struct error *err)
{
    const char *file = args->settings_path.data;
    if (!file)
        return error_set(err, STATUS_IO, "there is no settings file, since HOME is not set");
    struct buffer old = { 0 };
    struct buffer changed = { 0 };
    const char *slash = strrchr(file, '/');
    enum status status = access(file, F_OK) == 0
                             ? input_read_file(file, LIMIT_SETTINGS_MIB, &old, err)
                             : output_make_directory(text_between(file, slash ? slash : file), err);
    if (status == STATUS_OK &&
        settings_change(&changed, buffer_text(&old), path, value, err) != STATUS_OK)
        status = error_prepend(err, "%s: ", file);
    if (status == STATUS_OK && changed.size > LIMIT_SETTINGS_MIB * (size_t)MIB)
        status = error_set(err, STATUS_INVALID, "%s would be larger than the limit of %d MiB", file,
                           LIMIT_SETTINGS_MIB);
    if (status == STATUS_OK)
        status = output_write_file(file, buffer_text(&changed), err);
    buffer_release(&old);
    buffer_release(&changed);
    return status;
}
