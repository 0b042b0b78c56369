#include "cli/terminal.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/utf8.h"

bool terminal_is_capable(int fd)
{
    const char *name = getenv("TERM");
    return isatty(fd) && !(name && strcmp(name, "dumb") == 0);
}

struct terminal_size terminal_size(int fd)
{
    enum { MOST = 1000 };
    struct winsize size = { 0 };
    ioctl(fd, TIOCGWINSZ, &size);
    const int columns = size.ws_col > 0 ? size.ws_col : 80,
              rows = size.ws_row > 0 ? size.ws_row : 24;
    return (struct terminal_size){ columns < MOST ? columns : MOST, rows < MOST ? rows : MOST };
}

bool terminal_has_unicode(void)
{
    static const char *const names[] = { "LC_ALL", "LC_CTYPE", "LANG" };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *locale = getenv(names[i]);
        if (locale && locale[0])
            return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    }
    return false;
}

bool terminal_gets_output(const struct cli_args *args)
{
    const char *path = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    return (!path || strcmp(path, "-") == 0) && isatty(STDOUT_FILENO);
}

bool terminal_forbids_color(const struct cli_args *args)
{
    const struct cli_option *option = &cli_basic_options[OPTION_COLOR];
    const char *when = cli_string(args, option);
    const char *no_color = getenv("NO_COLOR");
    return (when && strcmp(when, "never") == 0) ||
           (no_color && no_color[0] && cli_origin(args, option) < FROM_FLAG);
}

bool terminal_wants_color(const struct cli_args *args)
{
    const char *when = cli_string(args, &cli_basic_options[OPTION_COLOR]);
    return !terminal_forbids_color(args) &&
           ((when && strcmp(when, "always") == 0) ||
            (terminal_gets_output(args) && terminal_is_capable(STDOUT_FILENO)));
}

void terminal_add_ink(struct buffer *out, bool color, enum terminal_ink ink)
{
    static const char *const codes[] = {
        [INK_PLAIN] = "\033[0m", [INK_BOLD] = "\033[1m",   [INK_FAINT] = "\033[2m",
        [INK_RED] = "\033[31m",  [INK_GREEN] = "\033[32m", [INK_YELLOW] = "\033[33m",
    };
    if (color)
        buffer_add(out, codes[ink]);
}

void terminal_add_on_one_line(struct buffer *out, struct text text)
{
    const size_t start = out->size;
    utf8_add_printable(out, text);
    for (size_t i = start; i < out->size; i++)
        if (char_is_blank(out->data[i]))
            out->data[i] = ' ';
}

void terminal_add_cell(struct buffer *out, struct text text, int columns)
{
    const char *ellipsis = terminal_has_unicode() ? "…" : "~";
    const bool cut = utf8_columns(text) > columns;
    if (cut)
        text = utf8_fit(text, columns - 1);
    terminal_add_on_one_line(out, text);
    buffer_add(out, cut ? ellipsis : "");
    buffer_add_repeated(out, " ", columns - utf8_columns(text) - cut);
}

void terminal_add_label(struct buffer *out, struct text text, int columns, bool terminal)
{
    const int needed = utf8_columns(text);
    terminal_add_cell(out, text, terminal || needed < columns ? columns : needed);
}

void terminal_add_bar(struct buffer *out, double share, int columns)
{
    const bool unicode = terminal_has_unicode();
    const int filled = (int)(share * columns + 0.5);
    buffer_add_repeated(out, unicode ? "█" : "#", filled);
    buffer_add_repeated(out, unicode ? "░" : ".", columns - filled);
}
