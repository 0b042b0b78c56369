/* What the output goes to, and drawing for a terminal. */
#ifndef TABIYA_CLI_TERMINAL_H
#define TABIYA_CLI_TERMINAL_H

#include "cli/options.h"

/* Whether `fd` is a terminal that understands escape sequences. */
bool terminal_is_capable(int fd);

/* 80 if it is not known. */
int terminal_columns(int fd);

/* Whether the locale says that the terminal shows UTF-8. */
bool terminal_has_unicode(void);

/* Whether results go to a terminal, and whether they are to be coloured. */
bool terminal_gets_output(const struct cli_args *args);
bool terminal_wants_color(const struct cli_args *args);

enum terminal_ink { INK_PLAIN, INK_BOLD, INK_FAINT, INK_RED, INK_GREEN, INK_YELLOW };

/* Switches the ink for what is appended next, if `color` is set. */
void terminal_add_ink(struct buffer *out, bool color, enum terminal_ink ink);

/* Appends someone's text, made printable, cut or padded to exactly `columns`. */
void terminal_add_cell(struct buffer *out, struct text text, int columns);

/* The same on a terminal. A pipe gets the whole text, even if that spoils the columns. */
void terminal_add_label(struct buffer *out, struct text text, int columns, bool terminal);

/* A bar `columns` wide, of which `share`, from 0 to 1, is filled. */
void terminal_add_bar(struct buffer *out, double share, int columns);

#endif
