#include "analysis/resume.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "cli/cleanup.h"
#include "cli/report.h"
#include "io/crc.h"
#include "io/json.h"

#define WAY_OUT "; without --resume, the run starts again and uses the work that still fits"

/* Of a longer file, the rest is checked record by record. */
enum { CHECKED_MIB = 64 };

static struct journal_key run_key(void)
{
    return journal_key_of(text_of("run"));
}

static struct journal_key record_key(const struct resume *resume, uint64_t number)
{
    char name[64];
    snprintf(name, sizeof name, "run %" PRIu64 " record %" PRIu64, resume->run, number);
    return journal_key_of(text_of(name));
}

static void describe_input(struct buffer *out, const char *operand)
{
    const enum source_kind kind = source_kind_of(operand);
    struct stat about;
    const bool plain = kind == SOURCE_FILE && stat(operand, &about) == 0 && S_ISREG(about.st_mode);
    const int fd = plain ? open(operand, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0) {
        buffer_add(out, kind == SOURCE_POSITION ? "a position" : "a stream");
        return;
    }
    char piece[16 * 1024];
    uint32_t sum = 0;
    ssize_t size;
    for (int64_t done = 0;
         done < (int64_t)CHECKED_MIB * MIB && (size = read(fd, piece, sizeof piece)) > 0;
         done += size)
        sum = crc_add(sum, text_between(piece, piece + size));
    close(fd);
    buffer_printf(out, "%" PRId64 " bytes with checksum %08" PRIx32, (int64_t)about.st_size, sum);
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void describe_run(struct buffer *out, uint64_t number, const struct sink *sink,
                         const struct sources *sources, struct text settings)
{
    struct buffer input = { 0 };
    buffer_add_char(out, '{');
    json_put_int(out, "run", (int64_t)number);
    json_put_string(out, "temporary", base_name(sink->temporary));
    buffer_add(out, ",\"settings\":{");
    buffer_add_text(out, settings);
    buffer_printf(out, ",\"the number of inputs\":\"%d\"},\"inputs\":[", sources->count);
    for (int i = 0; i < sources->count; i++) {
        input.size = 0;
        describe_input(&input, sources->operands[i]);
        json_add_comma(out);
        json_add_string(out, buffer_text(&input));
    }
    buffer_add(out, "]}");
    out->failed |= input.failed;
    buffer_release(&input);
}

static struct text shown(struct json value)
{
    if (json_type(value) != JSON_STRING)
        return json_is_missing(value) ? text_of("not given") : value.text;
    return (struct text){ value.text.data + 1, value.text.size - 2 };
}

/* Appends to `changes` what is in `from` and differs in `other`, or with `only_new` is not there.
 */
static void add_changes(struct buffer *changes, struct json from, struct json other, bool only_new)
{
    struct json_member member;
    for (struct json_cursor cursor = json_members(from); json_next_member(&cursor, &member);) {
        struct json match = { 0 };
        struct json_member candidate;
        for (struct json_cursor scan = json_members(other); json_next_member(&scan, &candidate);)
            if (text_equals(candidate.name, member.name))
                match = candidate.value;
        if (only_new ? !json_is_missing(match) : text_equals(match.text, member.value.text))
            continue;
        const struct text old = shown(only_new ? match : member.value);
        const struct text new = shown(only_new ? member.value : match);
        buffer_printf(changes, "%s%.*s was %.*s, and is now %.*s", changes->size > 0 ? "; " : "",
                      TEXT_SHOWN(member.name), (int)old.size, old.data, (int)new.size, new.data);
    }
}

static void add_input_changes(struct buffer *changes, struct json old, struct json new,
                              const struct sources *sources)
{
    struct json_cursor old_inputs = json_items(json_get(old, "inputs"));
    struct json_cursor new_inputs = json_items(json_get(new, "inputs"));
    struct json was;
    struct json is;
    for (int i = 0; json_next_item(&old_inputs, &was) && json_next_item(&new_inputs, &is); i++)
        if (!text_equals(was.text, is.text))
            buffer_printf(changes, "%sthe input %s has changed from %.*s to %.*s",
                          changes->size > 0 ? "; " : "", sources->operands[i],
                          TEXT_SHOWN(shown(was)), TEXT_SHOWN(shown(is)));
}

static enum status compare_runs(const struct resume *resume, struct json old, struct json new,
                                const struct sources *sources, struct error *err)
{
    struct buffer changes = { 0 };
    add_changes(&changes, json_get(old, "settings"), json_get(new, "settings"), false);
    add_changes(&changes, json_get(new, "settings"), json_get(old, "settings"), true);
    if (!resume->may_grow)
        add_input_changes(&changes, old, new, sources);
    const enum status status =
        changes.size == 0 && !changes.failed
            ? STATUS_OK
            : error_set(err, STATUS_INVALID, "cannot resume from %s: %s" WAY_OUT, resume->path.data,
                        buffer_string(&changes));
    buffer_release(&changes);
    return status;
}

/* A run that was killed outright could not remove its half-written output. */
static void remove_old_temporary(const struct sink *sink, struct json old)
{
    const struct text name = shown(json_get(old, "temporary"));
    const char *ours = base_name(sink->temporary);
    if (!text_starts(name, ".tabiya-") || name.size != strlen(ours) || text_is(name, ours) ||
        memchr(name.data, '/', name.size))
        return;
    struct buffer path = { 0 };
    buffer_add_text(&path, text_between(sink->temporary, ours));
    buffer_add_text(&path, name);
    if (!path.failed)
        unlink(buffer_string(&path));
    buffer_release(&path);
}

static enum status take_over(struct resume *resume, const struct sink *sink,
                             const struct sources *sources, struct text settings, struct error *err)
{
    struct buffer stored = { 0 };
    struct buffer described = { 0 };
    struct json old = { 0 };
    int64_t number = 0;
    const bool found = journal_get(resume->journal, run_key(), &stored) &&
                       json_parse(&old, buffer_text(&stored), err) == STATUS_OK &&
                       json_to_fixed(json_get(old, "run"), 0, &number);
    resume->run = (uint64_t)number + !(found && resume->insists);
    describe_run(&described, resume->run, sink, sources, settings);
    enum status status = described.failed ? error_no_memory(err) : STATUS_OK;
    if (found)
        remove_old_temporary(sink, old);
    if (status == STATUS_OK && found && resume->insists)
        status = compare_runs(resume, old, (struct json){ buffer_text(&described) }, sources, err);
    if (status == STATUS_OK)
        status = journal_put(resume->journal, run_key(), buffer_text(&described), err);
    buffer_release(&stored);
    buffer_release(&described);
    return status;
}

void resume_add_path(struct buffer *out, const char *output)
{
    buffer_printf(out, "%s.resume", output);
}

enum status resume_open(struct resume *resume, const struct cli_args *args, const struct sink *sink,
                        const struct sources *sources, struct text settings, struct error *err)
{
    resume_add_path(&resume->path, cli_string(args, &cli_output_options[OPTION_OUTPUT]));
    const char *path = buffer_string(&resume->path);
    buffer_printf(&resume->farewell, "\n%s: the finished work is in ", args->program->name);
    utf8_add_printable(&resume->farewell, text_of(path));
    buffer_add(&resume->farewell, "; the same command with --resume goes on from there\n");
    buffer_string(&resume->farewell);
    if (resume->path.failed || resume->farewell.failed)
        return error_no_memory(err);
    const bool existed = access(path, F_OK) == 0;
    if (journal_open(&resume->journal, path, JOURNAL_PRIVATE, err) != STATUS_OK)
        return err->code;
    if (!existed)
        cleanup_add_file(path);
    resume->has_work = existed;
    if (take_over(resume, sink, sources, settings, err) != STATUS_OK) {
        resume->mismatched = true;
        return err->code;
    }
    if (existed && !resume->insists)
        cli_note(args, "using what still fits of an interrupted run's work, from %s", path);
    if (existed && !cli_is_quiet(args))
        cleanup_set_farewell(resume->farewell.data);
    resume->quiet = cli_is_quiet(args);
    return STATUS_OK;
}

bool resume_check_record(struct resume *resume, struct cli_record *record)
{
    if (!resume->journal)
        return true;
    const struct journal_key key = record_key(resume, record->number);
    char print[24];
    snprintf(print, sizeof print, "%016" PRIx64, hash_add_text(0, text_trim(record->text)));
    struct buffer *stored = &record->scratch->more;
    struct error err;
    if (!journal_get(resume->journal, key, stored)) {
        if (journal_put(resume->journal, key, text_of(print), &err) == STATUS_OK)
            return true;
        cli_give_up(record, &err);
        return false;
    }
    if (text_is(buffer_text(stored), print))
        return true;
    atomic_store(&resume->mismatched, true);
    error_set(&err, STATUS_IO, "cannot resume from %s: the input has changed here" WAY_OUT,
              resume->path.data);
    return cli_refuse(record, &err);
}

enum status resume_check_end(struct resume *resume, struct shard shard, uint64_t total,
                             struct error *err)
{
    uint64_t next = total + 1;
    while (!shard_holds(shard, next))
        next++;
    struct buffer stored = { 0 };
    const bool known =
        resume->journal && journal_get(resume->journal, record_key(resume, next), &stored);
    buffer_release(&stored);
    if (!known)
        return STATUS_OK;
    atomic_store(&resume->mismatched, true);
    return error_set(err, STATUS_INVALID,
                     "cannot resume from %s: the input has changed, and now ends after %" PRIu64
                     " record%s" WAY_OUT,
                     resume->path.data, total, cli_plural(total));
}

enum status resume_keep(struct resume *resume, struct journal_key key, struct text work,
                        struct error *err)
{
    if (!resume->journal)
        return STATUS_OK;
    if (!atomic_exchange(&resume->has_work, true)) {
        cleanup_forget_file(resume->path.data);
        cleanup_set_farewell(resume->quiet ? NULL : resume->farewell.data);
    }
    return journal_put(resume->journal, key, work, err);
}

void resume_close(struct resume *resume, const struct cli_args *args, bool delivered)
{
    if (resume->journal) {
        cleanup_set_farewell(NULL);
        cleanup_forget_file(resume->path.data);
        if (delivered || !resume->has_work)
            unlink(resume->path.data);
        else if (!resume->mismatched)
            cli_note(args, "the finished work is in %s, and the next run will use it",
                     resume->path.data);
    }
    journal_close(resume->journal);
    buffer_release(&resume->path);
    buffer_release(&resume->farewell);
    resume->journal = NULL;
}
