#include "cli/sink.h"

#include <unistd.h>

#include "base/utf8.h"
#include "cli/cleanup.h"
#include "cli/given.h"
#include "cli/progress.h"
#include "cli/report.h"

enum { WORTH_A_WRITE = 32 * 1024 };

enum status sink_open(struct sink *sink, const char *path, struct error *err)
{
    const bool standard = !path || strcmp(path, "-") == 0;
    const enum status status = output_open(&sink->output, standard ? NULL : path, err);
    if (status != STATUS_OK)
        return status;
    sink->terminal = output_is_terminal(sink->output);
    sink->temporary = output_temporary_path(sink->output);
    cleanup_add_file(sink->temporary);
    return STATUS_OK;
}

enum status sink_open_standard_error(struct sink *sink, struct error *err)
{
    if (sink_open(sink, NULL, err) != STATUS_OK)
        return err->code;
    output_divert(sink->output, STDERR_FILENO);
    sink->terminal = output_is_terminal(sink->output);
    return STATUS_OK;
}

enum status sink_flush(struct sink *sink, struct error *err)
{
    if (sink->pending.failed)
        return error_no_memory(err);
    if (sink->pending.size == 0)
        return STATUS_OK;
    if (sink->terminal)
        progress_hide();
    const enum status status = output_write(sink->output, buffer_text(&sink->pending), err);
    if (sink->terminal)
        progress_restore();
    sink->pending.size = 0;
    return status;
}

enum status sink_write(struct sink *sink, struct text text, struct error *err)
{
    if (!sink->terminal && text.size >= WORTH_A_WRITE) {
        const enum status status = sink_flush(sink, err);
        return status == STATUS_OK ? output_write(sink->output, text, err) : status;
    }
    if (sink->terminal && !sink->styled)
        utf8_add_printable(&sink->pending, text);
    else
        buffer_add_text(&sink->pending, text);
    return sink->pending.size >= WORTH_A_WRITE ? sink_flush(sink, err) : STATUS_OK;
}

enum status sink_write_and_release(struct sink *sink, struct buffer *text, struct error *err)
{
    const enum status status =
        text->failed ? error_no_memory(err) : sink_write(sink, buffer_text(text), err);
    buffer_release(text);
    return status;
}

enum status sink_write_spilled(struct sink *sink, const struct spill *spill, uint64_t place,
                               struct error *err)
{
    const enum status status = spill_read(spill, &place, &sink->fetched, err);
    return status == STATUS_OK ? sink_write(sink, buffer_text(&sink->fetched), err) : status;
}

enum status sink_commit(struct sink *sink, struct error *err)
{
    const enum status status = sink_flush(sink, err);
    return status == STATUS_OK ? output_commit(sink->output, err) : status;
}

void sink_close(struct sink *sink)
{
    cleanup_forget_file(sink->temporary);
    output_close(sink->output);
    buffer_release(&sink->pending);
    buffer_release(&sink->fetched);
    *sink = (struct sink){ 0 };
}

enum status sink_spare(const struct cli_args *args, const char *what, const char *path,
                       struct error *err)
{
    for (int i = 0; path && i < args->given_count; i++) {
        const struct cli_option *option = args->given[i].option;
        if (cli_is_named(option, "output rejects engine-log") &&
            output_is_same_file(args->given[i].value, path))
            return error_set(err, STATUS_INVALID, "--%s needs a file of its own, not %s %s",
                             option->name, what, path);
    }
    return STATUS_OK;
}

enum cli_exit sink_write_all(const struct cli_args *args, const struct buffer *text, bool styled)
{
    struct error err;
    struct sink sink = { .styled = styled };
    const char *path = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    enum status status = text->failed ? error_no_memory(&err) : sink_open(&sink, path, &err);
    if (status == STATUS_OK)
        status = sink_write(&sink, buffer_text(text), &err);
    if (status == STATUS_OK)
        status = sink_commit(&sink, &err);
    sink_close(&sink);
    return status == STATUS_OK ? EXIT_ALL_WELL : cli_fail(args, "%s", err.text);
}
