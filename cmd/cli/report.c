#include "cli/report.h"

#include <unistd.h>

#include "base/utf8.h"
#include "cli/naming.h"
#include "cli/progress.h"
#include "io/output.h"

void cli_report(struct text lines)
{
    if (lines.size == 0)
        return;
    struct buffer named = { 0 };
    struct buffer printable = { 0 };
    naming_add_words(&named, lines);
    utf8_add_printable(&printable, named.failed ? lines : buffer_text(&named));
    buffer_release(&named);
    progress_hide();
    output_write_fd(STDERR_FILENO,
                    printable.failed ? text_of("out of memory\n") : buffer_text(&printable));
    progress_restore();
    buffer_release(&printable);
}

PRINTF_LIKE(3, 0)
static void say(const struct cli_args *args, bool with_hint, const char *format, va_list arguments)
{
    struct buffer line = { 0 };
    buffer_printf(&line, "%s: ", args->program->name);
    buffer_vprintf(&line, format, arguments);
    buffer_add_char(&line, '\n');
    const char *verb = args->verb ? args->verb->name : NULL;
    if (with_hint)
        buffer_printf(&line, "Try `%s%s%s --help`.\n", args->program->name, verb ? " " : "",
                      verb ? verb : "");
    cli_report(buffer_text(&line));
    buffer_release(&line);
}

enum cli_exit cli_fail(const struct cli_args *args, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(args, false, format, arguments);
    va_end(arguments);
    return EXIT_TROUBLE;
}

enum cli_exit cli_usage(const struct cli_args *args, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(args, true, format, arguments);
    va_end(arguments);
    return EXIT_TROUBLE;
}

void cli_note(const struct cli_args *args, const char *format, ...)
{
    if (cli_is_quiet(args))
        return;
    va_list arguments;
    va_start(arguments, format);
    say(args, false, format, arguments);
    va_end(arguments);
}
