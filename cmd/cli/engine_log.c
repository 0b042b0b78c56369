#include "cli/engine_log.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "cli/cleanup.h"
#include "cli/report.h"
#include "cli/sources.h"
#include "io/output.h"

const struct cli_option cli_engine_log_options[] = {
    [OPTION_ENGINE_LOG] = { .name = "engine-log",
                            .arg = "FILE",
                            .help = "record all that is said to and by the engines in FILE" },
    { 0 },
};

/* One appending write for each line: lines stay whole, and a hung run's log is up to date. */
static void observe(void *context, pid_t process, enum uci_event event, struct text line)
{
    static const char marks[] = {
        [UCI_STARTED] = '+',    [UCI_SENT] = '>',  [UCI_RECEIVED] = '<',
        [UCI_COMPLAINED] = '!', [UCI_ENDED] = '-',
    };
    struct engine_log *log = context;
    if (event == UCI_STARTED || event == UCI_ENDED)
        cleanup_track_group(process, event == UCI_STARTED);
    if (!log->has_file)
        return;
    struct buffer entry = { 0 };
    buffer_add_fixed(&entry, clock_ms() - log->started_ms, 3, 3);
    buffer_printf(&entry, " [%ld] %c ", (long)process, marks[event]);
    utf8_add_printable(&entry, line);
    buffer_add_char(&entry, '\n');
    if (!output_write_fd(log->fd, buffer_text(&entry)) && !atomic_exchange(&log->failed, true))
        cli_note(log->args, "warning: cannot write the engine log: %s; the run goes on",
                 strerror(errno));
    buffer_release(&entry);
}

/* The log is emptied at once, which would cost a graph, a book or a game to go on from. */
static bool is_another_options_file(const struct cli_args *args, const char *path)
{
    for (int i = 0; i < args->given_count; i++) {
        const struct cli_option *option = args->given[i].option;
        if (option != &cli_engine_log_options[OPTION_ENGINE_LOG] && option->arg &&
            strcmp(option->arg, "FILE") == 0 && output_is_same_file(args->given[i].value, path))
            return true;
    }
    return false;
}

enum status engine_log_open(struct engine_log *log, const struct cli_args *args, struct error *err)
{
    *log =
        (struct engine_log){ .observer = { observe, log }, .args = args, .started_ms = clock_ms() };
    const char *path = cli_string(args, &cli_engine_log_options[OPTION_ENGINE_LOG]);
    if (!path)
        return STATUS_OK;
    const struct sources inputs = { .operands = args->operands, .count = args->operand_count };
    if (sources_include(&inputs, path) || output_is_same_file("/dev/stdin", path))
        return error_set(err, STATUS_IO, "--engine-log would overwrite the input %s", path);
    if (is_another_options_file(args, path))
        return error_set(err, STATUS_INVALID, "--engine-log needs a file of its own, not %s", path);
    log->fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666);
    log->has_file = log->fd >= 0;
    if (!log->has_file)
        return error_cannot_write(err, path);
    return STATUS_OK;
}

void engine_log_close(struct engine_log *log)
{
    if (log->has_file)
        close(log->fd);
}
