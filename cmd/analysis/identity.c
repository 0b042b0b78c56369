#include "analysis/identity.h"

#include <dirent.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "explore/engine.h"
#include "io/json.h"
#include "search/search.h"

struct stamp {
    uint64_t files;
    uint64_t sum; /* the order of a directory is not fixed, so it must not count */
};

static void stamp_file(struct stamp *stamp, const char *name, const struct stat *about)
{
    if (!S_ISREG(about->st_mode))
        return;
    const uint64_t size = hash_add_text((uint64_t)about->st_size, text_of(name));
    stamp->sum += hash_add(size, (uint64_t)about->st_mtime);
    stamp->files++;
}

static bool is_syzygy_table(struct text name)
{
    return text_ends(name, ".rtbw") || text_ends(name, ".rtbz");
}

/* A file, or those in a directory. Tables may share theirs with the run's own files. */
static void stamp_path(struct stamp *stamp, struct text path, bool only_tables)
{
    struct buffer name = { 0 };
    struct stat about;
    buffer_add_text(&name, path);
    if (stat(buffer_string(&name), &about) == 0)
        stamp_file(stamp, "", &about);
    DIR *directory = opendir(buffer_string(&name));
    for (const struct dirent *entry; directory && (entry = readdir(directory));)
        if ((!only_tables || is_syzygy_table(text_of(entry->d_name))) &&
            fstatat(dirfd(directory), entry->d_name, &about, 0) == 0)
            stamp_file(stamp, entry->d_name, &about);
    if (directory)
        closedir(directory);
    buffer_release(&name);
}

static void put_value(struct buffer *out, const char *prefix, const char *name,
                      struct buffer *value, struct stamp stamp)
{
    struct buffer key = { 0 };
    buffer_add(&key, prefix);
    utf8_add_repaired(&key, text_of(name));
    if (stamp.files > 0)
        buffer_printf(value, " (%" PRIu64 " file%s, fingerprint %016" PRIx64 ")", stamp.files,
                      stamp.files > 1 ? "s" : "", stamp.sum);
    json_add_comma(out);
    json_add_string(out, buffer_text(&key));
    buffer_add_char(out, ':');
    json_add_string(out, buffer_text(value));
    out->failed |= key.failed || value->failed;
    value->size = 0;
    buffer_release(&key);
}

/* Not every file among the arguments: one may be a log, which changes without meaning anything. */
static bool is_script_or_network(struct text word)
{
    static const char *const suffixes[] = {
        ".js",  ".mjs", ".py",  ".rb",   ".pl",   ".sh", ".jar",
        ".exe", ".dll", ".bin", ".nnue", ".onnx", ".pb", ".gz"
    };
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (text_ends(word, suffixes[i]))
            return true;
    return false;
}

/* After `nice`, `env` or `taskset`, the engine itself is one of the arguments. */
static void stamp_program(struct stamp *stamp, const char *word)
{
    struct buffer path = { 0 };
    struct stat about;
    const char *found =
        !strchr(word, '/') && uci_find_program(word, &path) ? buffer_string(&path) : word;
    if (stat(found, &about) == 0 && access(found, X_OK) == 0)
        stamp_file(stamp, "", &about);
    buffer_release(&path);
}

static void put_command(struct buffer *out, const struct engine_config *config,
                        struct buffer *value)
{
    struct stamp stamp = { 0 };
    /* An engine within this program changes when the program does. */
    if (config->open && config->open != engine_open_uci)
        stamp_path(&stamp, text_of("/proc/self/exe"), false);
    for (int i = 0; config->command && i < config->command->count; i++) {
        const char *word = config->command->words[i];
        const char *equals = i > 0 && word[0] == '-' ? strchr(word, '=') : NULL;
        buffer_add(value, i > 0 ? " " : "");
        utf8_add_repaired(value, text_of(word));
        struct text path = text_of(equals ? equals + 1 : word);
        text_take(&path, GRAPH_ENGINE_PREFIX);
        if (i == 0 || is_script_or_network(text_of(word)))
            stamp_path(&stamp, path, false);
        else if (!text_ends(text_of(config->command->words[0]), "/ssh"))
            stamp_program(&stamp, word);
    }
    put_value(out, "", "the engine's command", value, stamp);
}

static bool is_overridden(const struct engine_config *config, size_t index)
{
    for (size_t i = index + 1; i < config->option_count; i++)
        if (text_is_any_case(text_of(config->options[i].name), config->options[index].name))
            return true;
    return false;
}

void identity_put(struct buffer *out, const struct engine_config *config, const char *engine_name)
{
    struct buffer value = { 0 };
    json_put_string(out, "Tabiya's version", TABIYA_VERSION);
    json_put_string(out, "the engine", engine_name);
    put_command(out, config, &value);
    if (config->oracle)
        json_put_int(out, "the set of endgame tables", config->oracle->stamp);
    buffer_add_int(&value, config->threads > 0 ? config->threads : 1);
    put_value(out, "--", "threads", &value, (struct stamp){ 0 });
    buffer_add_int(&value, config->hash_mib > 0 ? config->hash_mib : ENGINE_USUAL_HASH_MIB);
    put_value(out, "--", "hash", &value, (struct stamp){ 0 });
    for (size_t i = 0; i < config->option_count; i++) {
        const struct engine_option *option = &config->options[i];
        struct stamp stamp = { 0 };
        if (is_overridden(config, i))
            continue;
        const bool is_log = strcasestr(option->name, "log") != NULL;
        const bool is_syzygy = strcasestr(option->name, "syzygy") != NULL;
        for (struct text paths = text_of(option->value); !is_log && paths.size > 0;)
            stamp_path(&stamp, text_take_until(&paths, ':'), is_syzygy);
        utf8_add_repaired(&value, text_of(option->value));
        put_value(out, "the option ", option->name, &value, stamp);
    }
    buffer_release(&value);
}
