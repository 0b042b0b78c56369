#include "analysis/keeping.h"

#include "analysis/identity.h"
#include "analysis/plan.h"
#include "annotate/annotate.h"
#include "base/utf8.h"
#include "cli/config.h"
#include "cli/report.h"
#include "io/json.h"

/* Those that change no result, or that the identity and the limit stand for. */
static bool may_differ_on_resuming(const struct cli_option *option)
{
    static const char *const names[] = { "output",   "resume",  "jobs",   "cache",  "engine-log",
                                         "timeout",  "rejects", "strict", "engine", "option",
                                         "threads",  "hash",    "budget", "nodes",  "depth",
                                         "movetime", NULL };
    return text_is_listed(text_of(option->name), names);
}

/* Every value of an option that was repeated, since --player heeds them all. */
static void add_values(struct buffer *out, const struct cli_args *args,
                       const struct cli_option *option)
{
    const char *last = option->arg ? cli_string(args, option) : "given";
    for (int i = 0; plan_heeds_repeats(option) && i < args->given_count; i++) {
        if (args->given[i].option == option && args->given[i].value != last) {
            utf8_add_repaired(out, text_of(args->given[i].value));
            buffer_add(out, " and ");
        }
    }
    utf8_add_repaired(out, text_of(last));
}

static void put_settings(struct buffer *out, const struct cli_args *args,
                         const struct review_plan *plan)
{
    struct buffer value = { 0 };
    annotate_add_limit(&value, plan);
    json_put_string(out, "the limit", buffer_string(&value));
    for (size_t i = 0; i < COUNT_OF(args->verb->options) && args->verb->options[i]; i++) {
        for (const struct cli_option *option = args->verb->options[i]; option->name; option++) {
            if (!cli_has(args, option) || may_differ_on_resuming(option))
                continue;
            value.size = 0;
            add_values(&value, args, option);
            buffer_printf(out, ",\"--%s\":", option->name);
            json_add_string(out, buffer_text(&value));
        }
    }
    out->failed |= value.failed;
    buffer_release(&value);
}

enum status keeping_check_files(const struct cli_args *args, struct error *err)
{
    const struct cli_option *const options[] = { &cli_output_options[OPTION_OUTPUT],
                                                 &cli_annotation_options[OPTION_CACHE],
                                                 &cli_refusal_options[OPTION_REJECTS],
                                                 &cli_engine_log_options[OPTION_ENGINE_LOG] };
    const char *paths[COUNT_OF(options)];
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        const char *path = cli_string(args, options[i]);
        paths[i] = path && path[0] ? path : NULL;
    }
    struct buffer work = { 0 };
    if (paths[0])
        resume_add_path(&work, paths[0]);
    enum status status = STATUS_OK;
    for (size_t i = 1; i < COUNT_OF(options) && status == STATUS_OK; i++) {
        bool taken = paths[i] && paths[0] && output_is_same_file(buffer_string(&work), paths[i]);
        for (size_t j = 0; paths[i] && j < i; j++)
            taken |= paths[j] && output_is_same_file(paths[j], paths[i]);
        if (taken)
            status = error_set(err, STATUS_INVALID, "--%s needs a file of its own, not %s",
                               options[i]->name, paths[i]);
    }
    buffer_release(&work);
    return status;
}

static enum status open_cache(struct keeping *keeping, const struct cli_args *args,
                              const char *path, const struct sources *sources, struct error *err)
{
    const char *output = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    if (sources_include(sources, path) || (!output && output_is_same_file("/dev/stdout", path)))
        return error_set(err, STATUS_INVALID, "--cache needs a file of its own, not %s", path);
    return journal_open(&keeping->cache, path, JOURNAL_SHARED, err);
}

static enum status open_resume(struct keeping *keeping, const struct cli_args *args,
                               const struct review_plan *plan, const struct sink *sink,
                               const struct sources *sources, struct error *err)
{
    struct buffer settings = { 0 };
    buffer_add_text(&settings, buffer_text(&keeping->identity));
    put_settings(&settings, args, plan);
    const enum status status = settings.failed
                                   ? error_no_memory(err)
                                   : resume_open(&keeping->resume, args, sink, sources,
                                                 text_after(buffer_text(&settings), 1), err);
    buffer_release(&settings);
    return status;
}

enum status keeping_open(struct keeping *keeping, const struct cli_args *args,
                         struct cli_engines *engines, const struct review_plan *plan,
                         const struct sink *sink, const struct sources *sources, struct error *err)
{
    const char *cache = cli_string(args, &cli_annotation_options[OPTION_CACHE]);
    const bool caches = cache && cache[0];
    if (!caches && !sink->temporary)
        return STATUS_OK;
    if (cli_engines_start_first(engines, args, err) != STATUS_OK)
        return err->code;
    buffer_add(&keeping->engine_name, engines->pool.engines[0]->name);
    buffer_add_char(&keeping->identity, '{');
    identity_put(&keeping->identity, &engines->pool.config, buffer_string(&keeping->engine_name));
    if (keeping->identity.failed || keeping->engine_name.failed)
        return error_no_memory(err);
    if ((sink->temporary && open_resume(keeping, args, plan, sink, sources, err) != STATUS_OK) ||
        (caches && open_cache(keeping, args, cache, sources, err) != STATUS_OK))
        return err->code;
    keeping->active = true;
    return STATUS_OK;
}

void keeping_close(struct keeping *keeping, const struct cli_args *args, bool delivered)
{
    resume_close(&keeping->resume, args, delivered);
    journal_close(keeping->cache);
    buffer_release(&keeping->identity);
    buffer_release(&keeping->engine_name);
}

struct journal_key keeping_key(const struct keeping *keeping, struct buffer *question)
{
    buffer_add_text(question, buffer_text(&keeping->identity));
    return journal_key_of(buffer_text(question));
}

/* Work that the clock cut short has a key of its own, since it is good for resuming alone. */
static struct journal_key hurried_key(struct journal_key key)
{
    return (struct journal_key){ { ~key.words[0], key.words[1] } };
}

bool keeping_recall(struct keeping *keeping, struct journal_key key, struct buffer *work)
{
    struct journal *own = keeping->resume.journal;
    return (own && journal_get(own, key, work)) ||
           (own && keeping->resume.insists && journal_get(own, hurried_key(key), work)) ||
           (keeping->cache && journal_get(keeping->cache, key, work));
}

bool keeping_keep(struct keeping *keeping, struct cli_record *record, struct journal_key key,
                  const struct buffer *work, bool hurried)
{
    struct error err;
    if (keeping->cache && !hurried && !work->failed &&
        journal_put(keeping->cache, key, buffer_text(work), &err) != STATUS_OK &&
        !atomic_exchange(&keeping->cache_failed, true))
        cli_note(record->args, "warning: %s; the run goes on", err.text);
    const enum status status = work->failed
                                   ? error_no_memory(&err)
                                   : resume_keep(&keeping->resume, hurried ? hurried_key(key) : key,
                                                 buffer_text(work), &err);
    if (status != STATUS_OK)
        cli_give_up(record, &err);
    return status == STATUS_OK;
}
