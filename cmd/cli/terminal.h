/* What the output goes to, and drawing for a terminal. */
#ifndef TABIYA_CLI_TERMINAL_H
#define TABIYA_CLI_TERMINAL_H

#include "cli/options.h"

/* Whether `fd` is a terminal that understands escape sequences. */
bool terminal_is_capable(int fd);

struct terminal_size {
    int columns;
    int rows;
};

/* 80 by 24 if it is not known. */
struct terminal_size terminal_size(int fd);

static inline int terminal_columns(int fd)
{
    return terminal_size(fd).columns;
}

/* Whether the locale says that the terminal shows UTF-8. */
bool terminal_has_unicode(void);

/* Whether results go to a terminal, and whether they are to be coloured. */
bool terminal_gets_output(const struct cli_args *args);
bool terminal_wants_color(const struct cli_args *args);

/* Whether the user has said no to colour, wherever the output goes. */
bool terminal_forbids_color(const struct cli_args *args);

enum terminal_ink { INK_PLAIN, INK_BOLD, INK_FAINT, INK_RED, INK_GREEN, INK_YELLOW };

/* Switches the ink for what is appended next, if `color` is set. */
void terminal_add_ink(struct buffer *out, bool color, enum terminal_ink ink);

/* Appends someone's text, made printable and with spaces for its tabs and line ends. */
void terminal_add_on_one_line(struct buffer *out, struct text text);

/* The same, cut or padded to exactly `columns`. */
void terminal_add_cell(struct buffer *out, struct text text, int columns);

/* The same on a terminal. A pipe gets the whole text, even if that spoils the columns. */
void terminal_add_label(struct buffer *out, struct text text, int columns, bool terminal);

/* A bar `columns` wide, of which `share`, from 0 to 1, is filled. */
void terminal_add_bar(struct buffer *out, double share, int columns);

#endif
